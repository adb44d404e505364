def inversions(items: list[int]) -> int:
    """The number of pairs of `items` in which the larger one comes first."""
    _, count = merge_sort(items)
    return count


def merge_sort(items: list[int]) -> tuple[list[int], int]:
    """The same items, from smallest to largest, and the number of inversions that they had."""
    if len(items) <= 1:
        return items, 0
    middle = len(items) // 2
    left, in_left = merge_sort(items[:middle])
    right, in_right = merge_sort(items[middle:])
    merged, across = merge(left, right)
    return merged, in_left + in_right + across


def merge(left: list[int], right: list[int]) -> tuple[list[int], int]:
    """Joins two sorted lists into one, and counts the inversions that have an item in each."""
    merged = []
    count = 0
    i, j = 0, 0  # The front of each list.
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
            count += len(left) - i  # It passes all that are still waiting on the left.
    return merged + left[i:] + right[j:], count


if __name__ == "__main__":
    print(inversions([3, 4, 1, 2]))
