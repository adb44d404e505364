def paint(fence: str) -> list[str]:
    """Every way to paint each `?` in `fence` as `r`, `g` or `b`, so that all neighbours differ."""
    found: list[str] = []
    search(fence, "", found)
    return found


def search(rest: str, painted: str, found: list[str]) -> None:
    """Adds to `found` each way to go on from `painted` through the `rest` of the fence."""
    if not rest:
        found.append(painted)
        return
    for colour in "rgb":
        fits = rest[0] in ("?", colour)
        if fits and not painted.endswith(colour):
            # The call gets a new string, so there is nothing to undo.
            search(rest[1:], painted + colour, found)


if __name__ == "__main__":
    print(paint("r??g"))
