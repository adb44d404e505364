def pyramid(layers: int) -> int:
    """The number of oranges in a pyramid of `layers` square layers."""
    if layers == 0:
        return 1
    smaller = pyramid(layers - 1)
    return smaller + layers * layers
