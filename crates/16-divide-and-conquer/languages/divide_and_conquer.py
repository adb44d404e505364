"""Cut the problem in half, and the recursion stays shallow."""

from __future__ import annotations

import argparse


def binary_search(items: list[int], wanted: int, start: int, end: int) -> int | None:
    """Looks in items[start:end], which must be sorted."""
    if start == end:
        return None
    middle = (start + end) // 2
    if wanted == items[middle]:
        return middle
    if wanted < items[middle]:
        return binary_search(items, wanted, start, middle)
    return binary_search(items, wanted, middle + 1, end)


def merge_sort(items: list[int]) -> list[int]:
    if len(items) <= 1:
        return items.copy()
    middle = len(items) // 2
    return merge(merge_sort(items[:middle]), merge_sort(items[middle:]))


def merge(left: list[int], right: list[int]) -> list[int]:
    merged = []
    next_left = next_right = 0
    while next_left < len(left) and next_right < len(right):
        if left[next_left] <= right[next_right]:
            merged.append(left[next_left])
            next_left += 1
        else:
            merged.append(right[next_right])
            next_right += 1
    return merged + left[next_left:] + right[next_right:]


def hardest_order(items: list[int]) -> list[int]:
    """Deals sorted items to the two halves in turn, so that no merge can finish early."""
    if len(items) <= 1:
        return items
    return hardest_order(items[1::2]) + hardest_order(items[::2])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("n", type=int, nargs="?", default=3, choices=range(11))
    n = parser.parse_args().n
    items = hardest_order(list(range(1, n + 1)))
    result = merge_sort(items)
    print(f"Merge sort turns {items}")
    print(f"            into {result}")
    index = binary_search(result, n, 0, n)
    found = f"does not find {n}" if index is None else f"finds {n} at index {index}"
    print(f"Binary search {found}.")
