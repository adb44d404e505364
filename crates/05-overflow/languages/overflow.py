"""Python's integers grow as needed, so the count never overflows."""

import sys


def frames(disks: int) -> int:
    """How many calls of a recursive solver are on the stack at its deepest."""
    return 1 if disks == 0 else 1 + frames(disks - 1)


for disks in (64, 128):
    print(f"(1 << {disks}) - 1 = {(1 << disks) - 1}")
print(f"64 disks need {frames(64)} frames, and Python allows {sys.getrecursionlimit()}")
