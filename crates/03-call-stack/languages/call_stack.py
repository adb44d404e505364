"""Each call says when it begins and when it returns."""


def solve(disks: int, source: str, target: str, spare: str, depth: int) -> None:
    indent = "    " * depth
    print(f"{indent}solve({disks}) begins")
    if disks > 0:
        solve(disks - 1, source, spare, target, depth + 1)
        print(f"{indent}    Move disk {disks} from {source} to {target}")
        solve(disks - 1, spare, target, source, depth + 1)
    print(f"{indent}solve({disks}) returns")


if __name__ == "__main__":
    solve(2, "A", "C", "B", 0)
