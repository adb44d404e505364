"""Each call says when it begins and when it returns."""

import sys


def solve(disks: int, source: str, target: str, spare: str, depth: int) -> None:
    indent = "    " * depth
    print(f"{indent}solve({disks}) begins")
    if disks > 0:
        solve(disks - 1, source, spare, target, depth + 1)  # Step 1
        print(f"{indent}    Move disk {disks} from {source} to {target}")
        solve(disks - 1, spare, target, source, depth + 1)  # Step 3
    print(f"{indent}solve({disks}) returns")


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 2
    solve(disks, "A", "C", "B", 0)
