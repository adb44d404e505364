from collections.abc import Callable


def ruler(height: int, visit: Callable[[int], None]) -> None:
    """Gives `visit` the height of each mark, from left to right. The tallest is `height`."""
    raise NotImplementedError


if __name__ == "__main__":
    ruler(3, print)
