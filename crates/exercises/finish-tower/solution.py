from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def finish(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """Ends with all the disks on `target`. The largest starts on `source`, the rest on `spare`."""
    visit(disks, source, target)
    tower(disks - 1, spare, target, source, visit)


def tower(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """A helper: moves a whole tower of `disks` disks from `source` to `target`."""
    if disks == 0:
        return
    tower(disks - 1, source, spare, target, visit)
    visit(disks, source, target)
    tower(disks - 1, spare, target, source, visit)


if __name__ == "__main__":
    finish(3, "A", "C", "B", print)
