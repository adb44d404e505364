from __future__ import annotations


def apply(pegs: list[list[int]], source: str, target: str) -> int | None:
    """Moves the top disk of `source` to `target` and returns it, or returns None if it may not."""
    leaves, reaches = pegs["ABC".index(source)], pegs["ABC".index(target)]
    if not leaves:
        return None
    disk = leaves.pop()
    if source == target or (reaches and reaches[-1] < disk):
        return None
    reaches.append(disk)
    return reaches[-1]
