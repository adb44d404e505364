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
    return min(range(disks), key=lambda few: cost(disks, few))


def cost(disks: int, few: int) -> int:
    fewest = min((cost(few, fewer) for fewer in range(few)), default=0)
    return 2 * fewest + (1 << (disks - few)) - 1


def three_pegs(tower: list[int], source: str, target: str, spare: str, visit: Visit) -> None:
    if not tower:
        return
    three_pegs(tower[1:], source, spare, target, visit)
    visit(tower[0], source, target)
    three_pegs(tower[1:], spare, target, source, visit)
