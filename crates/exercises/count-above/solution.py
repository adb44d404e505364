def above(numbers: list[int], limit: int) -> int:
    """How many of `numbers` are greater than `limit`."""
    if len(numbers) == 0:
        return 0
    first = numbers[0]
    in_rest = above(numbers[1:], limit)
    if first > limit:
        return in_rest + 1
    return in_rest


if __name__ == "__main__":
    print(above([8, 3, 5, 9], 5))
