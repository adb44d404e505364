def ordered(numbers: list[int]) -> bool:
    """Whether no number is greater than the one after it."""
    raise NotImplementedError


if __name__ == "__main__":
    print(ordered([1, 3, 3, 8]))
