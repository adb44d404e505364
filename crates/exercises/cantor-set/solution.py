def cantor(depth: int, length: int) -> str:
    """A line of `length` characters, with its middle thirds removed `depth` times."""
    if depth == 0:
        return "#" * length
    side = cantor(depth - 1, length // 3)
    gap = "." * (length // 3)
    return side + gap + side


if __name__ == "__main__":
    print(cantor(2, 9))
