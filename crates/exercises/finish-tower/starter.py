from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def finish(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """Ends with all the disks on `target`. The largest starts on `source`, the rest on `spare`."""
    raise NotImplementedError


def tower(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """A helper: moves a whole tower of `disks` disks from `source` to `target`."""
    raise NotImplementedError


if __name__ == "__main__":
    finish(3, "A", "C", "B", print)
