"""Cut the problem in half, and the recursion stays shallow."""

from __future__ import annotations

import sys


def sort(items: list[int]) -> list[int]:
    if len(items) <= 1:
        return items.copy()
    middle = len(items) // 2  # Divide,
    left = sort(items[:middle])  # conquer,
    right = sort(items[middle:])
    print(f"Merge {left} and {right}")
    return merge(left, right)  # and combine.


def merge(left: list[int], right: list[int]) -> list[int]:
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


def search(items: list[int], wanted: int, start: int, end: int) -> int | None:
    if start == end:
        return None
    middle = (start + end) // 2
    print(f"Look at {items[middle]}")
    if wanted == items[middle]:
        return middle
    if wanted < items[middle]:
        return search(items, wanted, start, middle)
    return search(items, wanted, middle + 1, end)


if __name__ == "__main__":
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
    items = []
    for number in range(1, n + 1):
        items.append(number * 37 % 100)  # Numbers in a mixed order.
    print(f"Before: {items}")
    items = sort(items)
    print(f"After: {items}")
    index = search(items, 48, 0, len(items))
    if index is None:
        print("48 is not there")
    else:
        print(f"48 is at index {index}")
