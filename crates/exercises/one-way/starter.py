from collections.abc import Callable

Visit = Callable[[int, str, str], None]

# The only peg that a disk on each peg may move to.
NEXT = {"A": "B", "B": "C", "C": "A"}


def one_on(disks: int, source: str, visit: Visit) -> None:
    """Moves `disks` disks from `source` to the next peg."""
    raise NotImplementedError


def two_on(disks: int, source: str, visit: Visit) -> None:
    """Moves `disks` disks from `source` to the peg after the next."""
    raise NotImplementedError


if __name__ == "__main__":
    one_on(2, "A", print)
