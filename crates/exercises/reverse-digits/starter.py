def reverse(n: int, so_far: int) -> int:
    """The digits of `so_far`, and then those of `n` backwards. Start with a `so_far` of 0."""
    raise NotImplementedError


if __name__ == "__main__":
    print(reverse(472, 0))
