"""From any position, start with the largest disk."""

import sys


def gather(position: str, goal: str) -> None:
    """The position has each disk's peg, largest disk first."""
    if position == "":
        return
    source, smaller = position[0], position[1:]
    if source == goal:
        gather(smaller, goal)  # The largest disk is on the goal already.
    else:
        spare = third(source, goal)
        gather(smaller, spare)  # Clear the way for the largest disk.
        print(f"Move disk {len(position)} from {source} to {goal}")
        gather(spare * len(smaller), goal)  # The rest are a tower now.


def third(one: str, other: str) -> str:
    """The peg that is neither of these two."""
    return "ABC".replace(one, "").replace(other, "")


def distance(position: str, goal: str) -> int:
    if position == "":
        return 0
    source, smaller = position[0], position[1:]
    if source == goal:
        return distance(smaller, goal)
    return distance(smaller, third(source, goal)) + (1 << len(smaller))


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    position = ("ACB" * disks)[:disks]
    print(f"Distance: {distance(position, 'C')}")
    gather(position, "C")
