"""Remember each answer, and never work it out twice."""

import sys


def fibonacci(n: int, memo: dict[int, int]) -> int:
    if n in memo:
        return memo[n]  # Look it up,
    print(f"Working out fibonacci({n})")  # or work it out,
    answer = n
    if n >= 2:
        answer = fibonacci(n - 1, memo) + fibonacci(n - 2, memo)
    memo[n] = answer  # and write it down.
    return answer


if __name__ == "__main__":
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    answer = fibonacci(n, {})
    print(f"fibonacci({n}) = {answer}")
