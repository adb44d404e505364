"""On four pegs, try every number of disks to park, and keep the best."""

import sys


def on_four_pegs(disks: int) -> int:
    best = on_three_pegs(disks)  # Park no disks.
    for parked in range(1, disks):
        moves = 2 * on_four_pegs(parked) + on_three_pegs(disks - parked)
        best = min(best, moves)
    return best


def on_three_pegs(disks: int) -> int:
    return (1 << disks) - 1


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    for parked in range(disks):
        small = on_four_pegs(parked)
        large = on_three_pegs(disks - parked)
        print(f"Park {parked}: 2 x {small} + {large} = {2 * small + large}")
    print(f"Fewest moves: {on_four_pegs(disks)}")
