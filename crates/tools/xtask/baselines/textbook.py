"""The usual first program: the three steps, and a print for each move.

Usage: textbook.py DISKS
"""

import sys


def move_tower(disks: int, source: str, goal: str, spare: str) -> None:
    if disks > 0:
        move_tower(disks - 1, source, spare, goal)
        print(f"Move disk {disks} from {source} to {goal}")
        move_tower(disks - 1, spare, goal, source)


move_tower(int(sys.argv[1]), "A", "C", "B")
