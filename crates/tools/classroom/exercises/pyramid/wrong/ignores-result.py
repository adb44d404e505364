def pyramid(layers: int) -> int:
    """The number of oranges in a pyramid of `layers` square layers."""
    if layers == 0:
        return 0
    pyramid(layers - 1)
    return layers * layers
