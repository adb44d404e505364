def cantor(depth: int, length: int) -> str:
    """A line of `length` characters, with its middle thirds removed `depth` times."""
    raise NotImplementedError


if __name__ == "__main__":
    print(cantor(2, 9))
