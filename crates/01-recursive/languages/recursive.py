"""To move a tower, move a smaller tower twice."""

import sys


def solve(disks: int, source: str, target: str, spare: str) -> None:
    if disks == 0:
        return
    solve(disks - 1, source, spare, target)
    print(f"Move disk {disks} from {source} to {target}")
    solve(disks - 1, spare, target, source)


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    solve(disks, "A", "C", "B")
