def sum_digits(n: int) -> int:
    """The sum of the digits of `n`, which is 0 or more."""
    total = 0
    while n > 0:
        total += n % 10
        n //= 10
    return total
