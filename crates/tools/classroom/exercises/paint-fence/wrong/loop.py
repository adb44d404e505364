def paint(fence: str) -> list[str]:
    found = [""]
    for post in fence:
        colours = "rgb" if post == "?" else post
        found = [old + new for old in found for new in colours if not old.endswith(new)]
    return found
