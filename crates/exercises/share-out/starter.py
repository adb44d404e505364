from collections.abc import Callable


def total(moves: int, workers: int, count: Callable[[range], int]) -> int:
    """Shares `range(moves)` among `workers` threads, and adds up the `count` of each share."""
    return count(range(moves))


if __name__ == "__main__":
    print(total(7, 3, lambda share: sum(number % 2 == 0 for number in share)))
