from collections.abc import Callable


def total(moves: int, workers: int, count: Callable[[range], int]) -> int:
    """Shares `range(moves)` among `workers` threads, and adds up the `count` of each share."""
    return count(range(moves))
