from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def undo(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """Takes back the moves that took `disks` disks from `source` to `target`, the latest first."""
    if disks == 0:
        return
    undo(disks - 1, spare, target, source, visit)
    undo(disks - 1, source, spare, target, visit)
    visit(disks, target, source)
