"""A function can call itself, on a smaller problem."""

import argparse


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("n", type=int, nargs="?", default=3, choices=range(21))
    n = parser.parse_args().n
    countdown(n)
    print(f"The factorial of {n} is {factorial(n):,}")
