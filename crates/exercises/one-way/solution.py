from collections.abc import Callable

Visit = Callable[[int, str, str], None]

# The only peg that a disk on each peg may move to.
NEXT = {"A": "B", "B": "C", "C": "A"}


def one_on(disks: int, source: str, visit: Visit) -> None:
    """Moves `disks` disks from `source` to the next peg."""
    if disks == 0:
        return
    near, far = NEXT[source], NEXT[NEXT[source]]
    two_on(disks - 1, source, visit)
    visit(disks, source, near)
    two_on(disks - 1, far, visit)


def two_on(disks: int, source: str, visit: Visit) -> None:
    """Moves `disks` disks from `source` to the peg after the next."""
    if disks == 0:
        return
    near, far = NEXT[source], NEXT[NEXT[source]]
    two_on(disks - 1, source, visit)
    visit(disks, source, near)
    one_on(disks - 1, far, visit)
    visit(disks, near, far)
    two_on(disks - 1, source, visit)


if __name__ == "__main__":
    one_on(2, "A", print)
