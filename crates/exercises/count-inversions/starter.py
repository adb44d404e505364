def inversions(items: list[int]) -> int:
    """The number of pairs of `items` in which the larger one comes first."""
    raise NotImplementedError


def merge_sort(items: list[int]) -> list[int]:
    """The same items, from smallest to largest."""
    if len(items) <= 1:
        return items
    middle = len(items) // 2
    left = merge_sort(items[:middle])
    right = merge_sort(items[middle:])
    return merge(left, right)


def merge(left: list[int], right: list[int]) -> list[int]:
    """Joins two sorted lists into one."""
    merged = []
    i, j = 0, 0  # The front of each list.
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


if __name__ == "__main__":
    print(inversions([3, 4, 1, 2]))
