"""On four pegs, try every number of disks to park, and keep the best."""


def on_three_pegs(disks: int) -> int:
    return (1 << disks) - 1


def on_four_pegs(disks: int) -> int:
    best = on_three_pegs(disks)  # Park no disks.
    for parked in range(1, disks):
        moves = 2 * on_four_pegs(parked) + on_three_pegs(disks - parked)
        best = min(best, moves)
    return best


if __name__ == "__main__":
    disks = 5
    print(f"{disks} disks take {on_three_pegs(disks)} moves on three pegs")
    print(f"{disks} disks take {on_four_pegs(disks)} moves on four pegs")
