from __future__ import annotations


def apply(pegs: list[list[int]], source: str, target: str) -> int | None:
    """Moves the top disk of `source` to `target` and returns it, or returns None if it may not."""
    raise NotImplementedError


if __name__ == "__main__":
    pegs = [[3, 1], [2], []]
    print(apply(pegs, "A", "B"), pegs)
