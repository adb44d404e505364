from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def scatter(source: str, goal: list[str], visit: Visit) -> None:
    """Takes a tower on `source` to the position `goal`, which has the largest disk's peg first."""
    raise NotImplementedError


def tower(disks: int, source: str, target: str, visit: Visit) -> None:
    """Moves a whole tower of `disks` disks from `source` to `target`."""
    if disks == 0:
        return
    tower(disks - 1, source, third(source, target), visit)
    visit(disks, source, target)
    tower(disks - 1, third(source, target), target, visit)


def third(one: str, other: str) -> str:
    """The peg that is neither `one` nor `other`."""
    assert one != other, f"`third` needs two different pegs, but both are {one}"
    return "ABC".replace(one, "").replace(other, "")


if __name__ == "__main__":
    scatter("A", ["C", "A", "A"], print)
