"""The caller decides what happens to each move."""

from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def solve(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    if disks == 0:
        return
    solve(disks - 1, source, spare, target, visit)
    visit(disks, source, target)
    solve(disks - 1, spare, target, source, visit)


def show_smallest(disk: int, source: str, target: str) -> None:
    if disk == 1:
        print(f"{source} to {target}")


if __name__ == "__main__":
    solve(3, "A", "C", "B", show_smallest)
