"""A function can call itself, on a smaller problem."""

import sys


def countdown(n: int) -> None:
    if n == 0:
        print("Go!")
        return
    print(n)
    countdown(n - 1)


def factorial(n: int) -> int:
    if n == 0:
        return 1
    smaller = factorial(n - 1)
    return n * smaller


if __name__ == "__main__":
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    countdown(n)
    answer = factorial(n)
    print(f"The factorial of {n} is {answer}")
