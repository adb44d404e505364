"""Remember each answer, and never work it out twice."""

import argparse
from functools import cache


@cache
def count(disks: int, source: str, target: str, spare: str) -> int:
    if disks == 0:
        return 0
    return count(disks - 1, source, spare, target) + 1 + count(disks - 1, spare, target, source)


def fibonacci(n: int, memo: dict[int, int]) -> int:
    if n not in memo:
        memo[n] = n if n < 2 else fibonacci(n - 1, memo) + fibonacci(n - 2, memo)
    return memo[n]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("n", type=int, nargs="?", default=3, choices=range(65), metavar="0..64")
    n = parser.parse_args().n
    moves = count(n, "A", "C", "B")
    print(f"count({n}, A, C, B) = {moves:,}; answers in the memo: {count.cache_info().currsize}")
    memo: dict[int, int] = {}
    print(f"fibonacci({n}) = {fibonacci(n, memo):,}; answers in the memo: {len(memo)}")
