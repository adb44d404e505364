def count(sizes: int, copies: int) -> int:
    """The fewest moves for a tower with `sizes` sizes of disk, and `copies` disks of each size."""
    raise NotImplementedError


if __name__ == "__main__":
    print(count(2, 3))
