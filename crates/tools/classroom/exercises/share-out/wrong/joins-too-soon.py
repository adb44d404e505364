from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor


def total(moves: int, workers: int, count: Callable[[range], int]) -> int:
    """Shares `range(moves)` among `workers` threads, and adds up the `count` of each share."""
    edges = [moves * worker // workers for worker in range(workers + 1)]
    with ThreadPoolExecutor(workers) as pool:
        shares = map(range, edges, edges[1:])
        return sum(pool.submit(count, share).result() for share in shares)
