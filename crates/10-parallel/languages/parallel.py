"""Two threads calculate the two halves of the solution."""

import sys
from threading import Thread


def solve(disks: int) -> None:
    if disks == 0:
        return
    first: list[str] = []
    second: list[str] = []
    other = Thread(target=fill, args=(disks - 1, "B", "C", "A", second))
    other.start()  # Step 3
    fill(disks - 1, "A", "B", "C", first)  # Step 1, meanwhile
    other.join()

    for step in first:
        print(f"{step}   (this thread)")
    print(f"Move disk {disks} from A to C")
    for step in second:
        print(f"{step}   (the other thread)")


def fill(disks: int, source: str, target: str, spare: str, moves: list[str]) -> None:
    if disks == 0:
        return
    fill(disks - 1, source, spare, target, moves)
    moves.append(f"Move disk {disks} from {source} to {target}")
    fill(disks - 1, spare, target, source, moves)


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    solve(disks)
