def find(numbers: list[int], wanted: int) -> int:
    """The index of the first `wanted`, or the length of the list if there is none."""
    return search(numbers, wanted, 0)


def search(numbers: list[int], wanted: int, index: int) -> int:
    """The same, but it looks only at the numbers from `index` on."""
    if index == len(numbers):
        return len(numbers)
    if numbers[index] == wanted:
        return index
    return search(numbers, wanted, index + 1)


if __name__ == "__main__":
    print(find([4, 7, 9, 7], 7))
