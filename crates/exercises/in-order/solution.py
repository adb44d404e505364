def ordered(numbers: list[int]) -> bool:
    """Whether no number is greater than the one after it."""
    if len(numbers) < 2:
        return True
    if numbers[0] > numbers[1]:
        return False
    return ordered(numbers[1:])


if __name__ == "__main__":
    print(ordered([1, 3, 3, 8]))
