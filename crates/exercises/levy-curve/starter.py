def curve(depth: int, angle: int) -> list[int]:
    """The direction of each line of the curve, if it starts as one in the direction `angle`."""
    raise NotImplementedError


if __name__ == "__main__":
    print(curve(2, 0))
