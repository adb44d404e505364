def solve(n: int, start: str, goal: str, spare: str) -> None:
    if n == 0:
        return
    solve(n - 1, start, spare, goal)
    print(f"Move disk {n} from {start} to {goal}")
    solve(n - 1, start, goal, spare)


disks = int(input("How many disks? "))
print()
solve(disks, "A", "C", "B")
