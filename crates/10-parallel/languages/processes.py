"""Each process has a lock of its own, so two of them can use two cores."""

from concurrent.futures import ProcessPoolExecutor


def count(disks: int) -> int:
    """Slow on purpose: it makes both calls, as a solver does."""
    if disks == 0:
        return 0
    return count(disks - 1) + 1 + count(disks - 1)


if __name__ == "__main__":
    with ProcessPoolExecutor(2) as pool:
        first = pool.submit(count, 22)
        second = pool.submit(count, 22)
        print(f"23 disks take {first.result() + 1 + second.result()} moves")
