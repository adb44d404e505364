"""One more disk doubles the moves and adds one."""

import sys


def solve(disks: int, source: str, target: str, spare: str) -> int:
    if disks == 0:
        return 0
    before = solve(disks - 1, source, spare, target)
    print(f"Move disk {disks} from {source} to {target}")
    after = solve(disks - 1, spare, target, source)
    return before + 1 + after


def count(disks: int) -> int:
    if disks == 0:
        return 0
    return 2 * count(disks - 1) + 1


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    if disks <= 10:
        total = solve(disks, "A", "C", "B")
        print(f"Total moves: {total}")
    print(f"M({disks}) = {count(disks)}")
