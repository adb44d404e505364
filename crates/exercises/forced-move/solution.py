from __future__ import annotations


def forced(tops: list[int | None]) -> tuple[int, str, str] | None:
    """The one legal move that leaves disk 1 alone, given the top disks of pegs A, B and C."""
    others = {peg: top for peg, top in zip("ABC", tops) if top != 1}
    offers = [(top, peg) for peg, top in others.items() if top is not None]
    if not offers:
        return None
    disk, source = min(offers)
    (target,) = set(others) - {source}
    return disk, source, target


if __name__ == "__main__":
    print(forced([3, 1, 2]))
