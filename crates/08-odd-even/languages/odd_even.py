"""The smallest disk goes round on odd moves, and even moves are forced."""

import argparse


def solve(disks: int, source: str, target: str, spare: str) -> None:
    towers = {source: list(range(disks, 0, -1)), target: [], spare: []}
    here = source
    ahead, last = (target, spare) if disks % 2 == 1 else (spare, target)
    for number in range(1, 2**disks):
        if number % 2 == 1:
            move_between(here, ahead, towers)
            here, ahead, last = ahead, last, here
        else:
            move_between(ahead, last, towers)


def move_between(one: str, other: str, towers: dict[str, list[int]]) -> None:
    if not towers[one] or (towers[other] and towers[other][-1] < towers[one][-1]):
        one, other = other, one
    disk = towers[one].pop()
    towers[other].append(disk)
    print(f"Move disk {disk} from {one} to {other}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("disks", type=int, nargs="?", default=3, choices=range(21))
    solve(parser.parse_args().disks, "A", "C", "B")
