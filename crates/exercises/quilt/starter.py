def quilt(depth: int, first: str, second: str) -> list[str]:
    """The rows of a quilt whose top left square has the colour `first`."""
    raise NotImplementedError


if __name__ == "__main__":
    for line in quilt(2, "#", "."):
        print(line)
