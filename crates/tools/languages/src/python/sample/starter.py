def sum_to(n: int) -> int:
    """The sum of the whole numbers from 1 to `n`."""
    raise NotImplementedError


if __name__ == "__main__":
    print(sum_to(4))
