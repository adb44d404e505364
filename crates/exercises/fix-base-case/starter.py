def moves(disks: int, source: str, target: str, spare: str) -> list[tuple[int, str, str]]:
    """The moves that take `disks` disks from `source` to `target`."""
    if disks == 1:
        return [(1, source, target)]
    made = moves(disks - 1, source, spare, target)
    made.append((disks, source, target))
    made.extend(moves(disks - 1, spare, target, source))
    return made


if __name__ == "__main__":
    print(moves(2, "A", "C", "B"))
