from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def third(one: str, other: str) -> str:
    """The peg that is neither `one` nor `other`."""
    assert one != other, f"`third` needs two different pegs, but both are {one}"
    return "ABC".replace(one, "").replace(other, "")


def solve(disks: int, source: str, target: str, visit: Visit) -> None:
    """Moves `disks` disks from `source` to `target`, working out the spare peg for itself."""
    if disks == 0:
        return
    solve(disks - 1, source, third(source, target), visit)
    visit(disks, source, target)
    solve(disks - 1, third(source, target), target, visit)


if __name__ == "__main__":
    solve(2, "A", "C", print)
