"""Keep the work still to do on a stack, and the recursion becomes a loop."""

import sys


def solve(disks: int) -> None:
    stack = [("tower", disks, "A", "C", "B")]
    while stack:
        kind, size, source, target, spare = stack.pop()
        if kind == "disk":
            move = f"Move disk {size} from {source} to {target}"
            print(f"{move}   (tasks left: {len(stack)})")
        elif size > 0:
            stack.append(("tower", size - 1, spare, target, source))  # Step 3
            stack.append(("disk", size, source, target, spare))  # Step 2
            stack.append(("tower", size - 1, source, spare, target))  # Step 1


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    solve(disks)
