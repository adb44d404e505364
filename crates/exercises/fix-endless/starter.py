from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def solve(tower: list[int], source: str, target: str, spare: str, visit: Visit) -> None:
    """Moves the disks of `tower`, which are listed largest first, from `source` to `target`."""
    if len(tower) == 0:
        return
    solve(tower[0:], source, spare, target, visit)
    visit(tower[0], source, target)
    solve(tower[0:], spare, target, source, visit)


if __name__ == "__main__":
    solve([2, 1], "A", "C", "B", print)
