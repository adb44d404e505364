def peg_of(disk: int, disks: int, moves: int) -> str:
    """Where `disk` is after the first `moves` moves that take `disks` disks from A to C."""
    # The disk first moves when its own bit turns on, and then each time that bit does so again.
    steps = sum((number & -number).bit_length() == disk for number in range(1, moves + 1))
    # The largest disk circles A, C, B, and each smaller one goes the opposite way to the last.
    circle = "ACB" if (disks - disk) % 2 == 0 else "ABC"
    return circle[steps % 3]
