def power(base: int, exponent: int) -> int:
    """The last six digits of `base` to the power `exponent`. `base` is from 1 to 999999."""
    raise NotImplementedError


if __name__ == "__main__":
    print(power(3, 10))
