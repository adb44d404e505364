from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def undo(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """Takes back the moves that took `disks` disks from `source` to `target`, the latest first."""
    if disks == 0:
        return
    visit(disks, target, source)
    undo(disks - 1, source, spare, target, visit)
    undo(disks - 1, spare, target, source, visit)


if __name__ == "__main__":
    undo(2, "A", "C", "B", print)
