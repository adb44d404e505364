from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def pull_out(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """Takes the largest disk from `source` to `target`, and leaves the others on `source`."""
    if disks == 0:
        return
    pull_out(disks - 1, source, spare, target, visit)
    visit(disks, source, target)
    pull_out(disks - 1, spare, source, target, visit)
