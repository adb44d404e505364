def paint(fence: str) -> list[str]:
    """Every way to paint each `?` in `fence` as `r`, `g` or `b`, so that all neighbours differ."""
    raise NotImplementedError


if __name__ == "__main__":
    print(paint("r??g"))
