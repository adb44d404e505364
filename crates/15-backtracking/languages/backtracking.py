"""Make a choice, explore what follows from it, and undo it."""

import sys


def subsets(n: int, chosen: list[int]) -> None:
    if n == 0:
        print(chosen)
        return
    subsets(n - 1, chosen)  # First leave item n out. Then
    chosen.append(n)  # choose it,
    subsets(n - 1, chosen)  # explore,
    chosen.pop()  # and undo the choice.


def permutations(n: int, order: list[int]) -> None:
    if len(order) == n:
        print(order)
        return
    for item in range(1, n + 1):
        if item not in order:
            order.append(item)  # Choose,
            permutations(n, order)  # explore,
            order.pop()  # and undo.


if __name__ == "__main__":
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    print("Subsets:")
    subsets(n, [])
    print("Permutations:")
    permutations(n, [])
