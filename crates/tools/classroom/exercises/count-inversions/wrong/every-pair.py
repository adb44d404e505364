def inversions(items: list[int]) -> int:
    """The number of pairs of `items` in which the larger one comes first."""
    if len(items) <= 1:
        return 0
    left, right = items[: len(items) // 2], items[len(items) // 2 :]
    across = sum(first > second for first in left for second in right)
    return inversions(left) + inversions(right) + across
