"""Step 3 is a tail call, so a loop can replace it."""


def solve(disks: int, source: str, target: str, spare: str) -> None:
    for disk in range(disks, 0, -1):
        solve(disk - 1, source, spare, target)
        print(f"Move disk {disk} from {source} to {target}")
        source, spare = spare, source


if __name__ == "__main__":
    solve(3, "A", "C", "B")
