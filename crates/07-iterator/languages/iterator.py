"""A generator makes each move only when somebody asks for it."""

import sys
from collections.abc import Iterator

Move = tuple[int, str, str]  # disk, source, target


def moves(disks: int, source: str, target: str, spare: str) -> Iterator[Move]:
    if disks == 0:
        return
    yield from moves(disks - 1, source, spare, target)  # Step 1
    yield (disks, source, target)  # Step 2
    yield from moves(disks - 1, spare, target, source)  # Step 3


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    for disk, source, target in moves(disks, "A", "C", "B"):
        print(f"Move disk {disk} from {source} to {target}")

    legend = moves(64, "A", "C", "B")
    first = next(legend)
    second = next(legend)
    print(f"The legend starts with disks {first[0]} and {second[0]}")
