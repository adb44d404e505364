"""A power is the number, times a smaller power."""


def power(number: int, count: int) -> int:
    if count == 0:
        return 1
    return number * power(number, count - 1)


if __name__ == "__main__":
    print(f"3 to the power 4 is {power(3, 4)}")
