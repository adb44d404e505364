def peg_of(disk: int, disks: int, moves: int) -> str:
    """Where `disk` is after the first `moves` moves that take `disks` disks from A to C."""
    # The disk first moves when its own bit turns on, and then each time that bit does so again.
    steps = ((moves >> (disk - 1)) + 1) // 2
    # The largest disk circles A, C, B, and each smaller one goes the opposite way to the last.
    circle = "ACB" if (disks - disk) % 2 == 0 else "ABC"
    return circle[steps % 3]


if __name__ == "__main__":
    print(peg_of(2, 3, 5))
