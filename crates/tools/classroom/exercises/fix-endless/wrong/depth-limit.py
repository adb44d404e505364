from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def solve(
    tower: list[int], source: str, target: str, spare: str, visit: Visit, depth: int = 0
) -> None:
    """Moves the disks of `tower`, which are listed largest first, from `source` to `target`."""
    if not tower or depth == 5:
        return
    solve(tower[0:], source, spare, target, visit, depth + 1)
    visit(tower[0], source, target)
    solve(tower[0:], spare, target, source, visit, depth + 1)
