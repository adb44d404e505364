def pyramid(layers: int) -> int:
    """The number of oranges in a pyramid of `layers` square layers."""
    if layers == 0:
        return 0
    smaller = (layers - 1) * (layers - 1)
    return smaller + layers * layers
