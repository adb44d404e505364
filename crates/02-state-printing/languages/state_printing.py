"""Each peg is a stack, and each move is a pop and a push."""

import sys

NAMES = "ABC"

Pegs = list[list[int]]


def solve(disks: int, source: int, target: int, spare: int, pegs: Pegs) -> None:
    if disks == 0:
        return
    solve(disks - 1, source, spare, target, pegs)
    check(pegs[source], pegs[target])
    disk = pegs[source].pop()
    pegs[target].append(disk)
    print(f"Move disk {disk} from {NAMES[source]} to {NAMES[target]}")
    print(f"    {pegs}")
    solve(disks - 1, spare, target, source, pegs)


def check(source: list[int], target: list[int]) -> None:
    if len(target) > 0 and target[-1] < source[-1]:
        raise ValueError("illegal move")


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    tower = list(range(disks, 0, -1))
    solve(disks, 0, 2, 1, [tower, [], []])
