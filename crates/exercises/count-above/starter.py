def above(numbers: list[int], limit: int) -> int:
    """How many of `numbers` are greater than `limit`."""
    raise NotImplementedError


if __name__ == "__main__":
    print(above([8, 3, 5, 9], 5))
