from __future__ import annotations


def apply(pegs: list[list[int]], source: str, target: str) -> int | None:
    """Moves the top disk of `source` to `target` and returns it, or returns None if it may not."""
    leaves, reaches = pegs["ABC".index(source)], pegs["ABC".index(target)]
    if source == target or not leaves:
        return None
    if reaches and reaches[-1] < leaves[-1]:
        return None
    reaches.append(leaves.pop())
    return reaches[-1]


if __name__ == "__main__":
    pegs = [[3, 1], [2], []]
    print(apply(pegs, "A", "B"), pegs)
