from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def solve(tower: list[int], source: str, target: str, spares: list[str], visit: Visit) -> None:
    """Moves the disks of `tower`, largest first, from `source` to `target`, with two spare pegs."""
    if not tower:
        return
    three_pegs(tower, source, target, spares[0], visit)


def three_pegs(tower: list[int], source: str, target: str, spare: str, visit: Visit) -> None:
    if not tower:
        return
    three_pegs(tower[1:], source, spare, target, visit)
    visit(tower[0], source, target)
    three_pegs(tower[1:], spare, target, source, visit)


if __name__ == "__main__":
    solve([3, 2, 1], "A", "D", ["B", "C"], print)
