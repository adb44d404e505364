"""Make a choice, explore what follows from it, and undo it."""

import argparse
from collections.abc import Iterator


def subsets(n: int, chosen: set[int]) -> Iterator[set[int]]:
    if n == 0:
        yield chosen.copy()
        return
    yield from subsets(n - 1, chosen)
    chosen.add(n)
    yield from subsets(n - 1, chosen)
    chosen.remove(n)


def permutations(n: int, order: list[int]) -> Iterator[list[int]]:
    if len(order) == n:
        yield order.copy()
        return
    for item in range(1, n + 1):
        if item not in order:
            order.append(item)
            yield from permutations(n, order)
            order.pop()


def queens(n: int, placed: list[int]) -> Iterator[list[int]]:
    if len(placed) == n:
        yield placed.copy()
        return
    for column in range(1, n + 1):
        if is_safe(placed, column):
            placed.append(column)
            yield from queens(n, placed)
            placed.pop()


def is_safe(placed: list[int], column: int) -> bool:
    return all(
        other != column and abs(other - column) != len(placed) - row
        for row, other in enumerate(placed)
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("n", type=int, nargs="?", default=3, choices=range(9))
    n = parser.parse_args().n
    sets, orders = list(subsets(n, set())), list(permutations(n, []))
    boards = list(queens(n, []))
    print(f"Subsets: {len(sets)}. Permutations: {len(orders):,}. Ways for queens: {len(boards)}.")
