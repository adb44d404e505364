"""Prints each safe way to put n queens on a board, as a list of columns."""

import sys


def queens(n: int, placed: list[int]) -> None:
    if len(placed) == n:
        print(placed)
        return
    for column in range(1, n + 1):
        if is_safe(placed, column):
            placed.append(column)  # Choose,
            queens(n, placed)  # explore,
            placed.pop()  # and undo.


def is_safe(placed: list[int], column: int) -> bool:
    for row, other in enumerate(placed):
        rows_apart = len(placed) - row
        if other == column or abs(other - column) == rows_apart:
            return False
    return True


if __name__ == "__main__":
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 4
    queens(n, [])
