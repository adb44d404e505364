def curve(depth: int, angle: int) -> list[int]:
    """The direction of each line of the curve, if it starts as one in the direction `angle`."""
    if depth == 0:
        return [angle]
    return curve(depth - 1, angle - 45) + curve(depth - 1, angle + 45)


if __name__ == "__main__":
    print(curve(2, 0))
