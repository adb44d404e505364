"""Each disk needs one more bit, and an int grows to make room for it."""

import sys


def count(disks: int) -> int:
    if disks == 0:
        return 0
    smaller = count(disks - 1)
    return 2 * smaller + 1


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 63
    for size in range(disks, disks + 3):
        print(f"count({size}) = {count(size)}")
