"""From any position, start with the largest disk."""


def gather(position: str, goal: str) -> None:
    """The position has each disk's peg, largest disk first."""
    if not position:
        return
    source, smaller = position[0], position[1:]
    if source == goal:
        gather(smaller, goal)
    else:
        spare = "ABC".replace(source, "").replace(goal, "")
        gather(smaller, spare)
        print(f"Move disk {len(position)} from {source} to {goal}")
        gather(spare * len(smaller), goal)


if __name__ == "__main__":
    gather("ACB", "C")
