from collections.abc import Callable


def ruler(height: int, visit: Callable[[int], None]) -> None:
    """Gives `visit` the height of each mark, from left to right. The tallest is `height`."""
    if height == 0:
        return
    ruler(height - 1, visit)
    visit(height)
    ruler(height - 1, visit)


if __name__ == "__main__":
    ruler(3, print)
