"""A move's number, written in binary, says what the move is."""

import sys


def nth_move(disks: int, number: int) -> tuple[int, str, str]:
    pegs = "ABC" if disks % 2 == 1 else "ACB"
    without_lowest = number & (number - 1)
    disk = (number - without_lowest).bit_length()
    leaves = without_lowest % 3
    lands = ((number | (number - 1)) + 1) % 3
    return disk, pegs[leaves], pegs[lands]


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    for number in range(1, 2**disks):
        disk, source, target = nth_move(disks, number)
        bits = f"{number:b}".zfill(disks)
        print(f"{bits}  Move disk {disk} from {source} to {target}")
