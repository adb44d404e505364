def power(base: int, exponent: int) -> int:
    return pow(base, exponent, 1_000_000)
