def count(sizes: int, copies: int) -> int:
    """The fewest moves for a tower with `sizes` sizes of disk, and `copies` disks of each size."""
    if sizes == 0:
        return 0
    return 2 * count(sizes - 1, copies) + copies


if __name__ == "__main__":
    print(count(2, 3))
