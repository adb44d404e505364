def pyramid(layers: int) -> int:
    """The number of oranges in a pyramid of `layers` square layers."""
    if layers == 0:
        return 0
    smaller = pyramid(layers - 1)
    return smaller + layers * layers


if __name__ == "__main__":
    print(pyramid(3))
