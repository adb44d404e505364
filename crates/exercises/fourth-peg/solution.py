from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def solve(tower: list[int], source: str, target: str, spares: list[str], visit: Visit) -> None:
    """Moves the disks of `tower`, largest first, from `source` to `target`, with two spare pegs."""
    if not tower:
        return
    park, spare = spares
    split = len(tower) - parked(len(tower))
    large, small = tower[:split], tower[split:]
    solve(small, source, park, [target, spare], visit)
    three_pegs(large, source, target, spare, visit)
    solve(small, park, target, [source, spare], visit)


def parked(disks: int) -> int:
    """How many of the smallest disks wait on one spare peg, while the others use three pegs."""
    # For each height of tower, from 0 up: its fewest moves, and how many disks to park for that.
    best = [(0, 0)]
    for height in range(1, disks + 1):
        best.append(min((2 * best[few][0] + 2 ** (height - few) - 1, few) for few in range(height)))
    return best[disks][1]


def three_pegs(tower: list[int], source: str, target: str, spare: str, visit: Visit) -> None:
    if not tower:
        return
    three_pegs(tower[1:], source, spare, target, visit)
    visit(tower[0], source, target)
    three_pegs(tower[1:], spare, target, source, visit)


if __name__ == "__main__":
    solve([3, 2, 1], "A", "D", ["B", "C"], print)
