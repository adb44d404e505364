"""Counts the moves of a tower, with a memo that Python keeps for us."""

import sys
from functools import cache


@cache
def count(disks: int, source: str, target: str, spare: str) -> int:
    if disks == 0:
        return 0
    before = count(disks - 1, source, spare, target)
    after = count(disks - 1, spare, target, source)
    return before + 1 + after


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    print("Moves:", count(disks, "A", "C", "B"))
    print("Answers in the memo:", count.cache_info().currsize)
