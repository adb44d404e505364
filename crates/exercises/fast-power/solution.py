def power(base: int, exponent: int) -> int:
    """The last six digits of `base` to the power `exponent`. `base` is from 1 to 999999."""
    if exponent == 0:
        return 1
    half = power(base, exponent // 2)
    product = half * half * base if exponent % 2 == 1 else half * half
    return product % 1_000_000


if __name__ == "__main__":
    print(power(3, 10))
