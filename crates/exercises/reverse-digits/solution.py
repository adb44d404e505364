def reverse(n: int, so_far: int) -> int:
    """The digits of `so_far`, and then those of `n` backwards. Start with a `so_far` of 0."""
    if n == 0:
        return so_far
    return reverse(n // 10, so_far * 10 + n % 10)


if __name__ == "__main__":
    print(reverse(472, 0))
