from bisect import bisect


def inversions(items: list[int]) -> int:
    """The number of pairs of `items` in which the larger one comes first."""
    seen: list[int] = []
    count = 0
    for item in items:
        place = bisect(seen, item)
        count += len(seen) - place
        seen.insert(place, item)
    return count
