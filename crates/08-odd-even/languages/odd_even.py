"""Disk 1 goes round a circle on odd moves, and even moves are forced."""

import sys


def solve(disks: int) -> None:
    pegs = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    here, ahead, behind = ("A", "C", "B") if disks % 2 == 1 else ("A", "B", "C")
    for number in range(1, 2**disks):
        if number % 2 == 1:
            play(here, ahead, pegs)  # Disk 1 goes one peg on.
            here, ahead, behind = ahead, behind, here
        else:
            play(ahead, behind, pegs)  # Disk 1 stays here.


def play(one: str, other: str, pegs: dict[str, list[int]]) -> None:
    """Makes the only legal move between two pegs."""
    if not pegs[one] or (pegs[other] and pegs[other][-1] < pegs[one][-1]):
        one, other = other, one
    disk = pegs[one].pop()
    pegs[other].append(disk)
    print(f"Move disk {disk} from {one} to {other}")


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    solve(disks)
