from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor


def total(moves: int, workers: int, count: Callable[[range], int]) -> int:
    """Shares `range(moves)` among `workers` threads, and adds up the `count` of each share."""
    edges = [moves * worker // workers for worker in range(workers + 1)]
    with ThreadPoolExecutor(workers) as pool:
        # Start every thread before waiting for any.
        started = [pool.submit(count, range(start, end)) for start, end in zip(edges, edges[1:])]
        return sum(share.result() for share in started)


if __name__ == "__main__":
    print(total(7, 3, lambda share: sum(number % 2 == 0 for number in share)))
