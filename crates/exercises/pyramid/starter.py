def pyramid(layers: int) -> int:
    """The number of oranges in a pyramid of `layers` square layers."""
    raise NotImplementedError


if __name__ == "__main__":
    print(pyramid(3))
