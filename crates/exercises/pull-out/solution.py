from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def pull_out(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """Takes the largest disk from `source` to `target`, and leaves the others on `source`."""
    if disks == 0:
        return
    tower(disks - 1, source, spare, target, visit)
    visit(disks, source, target)
    tower(disks - 1, spare, source, target, visit)


def tower(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    if disks == 0:
        return
    tower(disks - 1, source, spare, target, visit)
    visit(disks, source, target)
    tower(disks - 1, spare, target, source, visit)


if __name__ == "__main__":
    pull_out(3, "A", "C", "B", print)
