def paths(right: int, down: int) -> int:
    """The number of paths to a corner that is `right` blocks right and `down` blocks down."""
    raise NotImplementedError


if __name__ == "__main__":
    print(paths(2, 1))
