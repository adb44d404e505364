def sum_digits(n: int) -> int:
    """The sum of the digits of `n`, which is 0 or more."""
    if n < 10:
        return n
    sum_digits(n // 10)
    return n % 10
