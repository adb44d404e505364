def sum_to(n: int) -> int:
    """The sum of the whole numbers from 1 to `n`."""
    if n == 0:
        return 0
    return sum_to(n - 1) + n


if __name__ == "__main__":
    print(sum_to(4))
