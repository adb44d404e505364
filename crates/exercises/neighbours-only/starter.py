from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def solve(disks: int, source: str, target: str, visit: Visit) -> None:
    """Moves `disks` disks from one end of the row to the other. Every move is to or from B."""
    if disks == 0:
        return
    spare = "ABC".replace(source, "").replace(target, "")  # The peg that is left over.
    solve(disks - 1, source, spare, visit)
    visit(disks, source, target)
    solve(disks - 1, spare, target, visit)


if __name__ == "__main__":
    solve(2, "A", "C", print)
