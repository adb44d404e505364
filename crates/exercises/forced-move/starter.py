from __future__ import annotations


def forced(tops: list[int | None]) -> tuple[int, str, str] | None:
    """The one legal move that leaves disk 1 alone, given the top disks of pegs A, B and C."""
    raise NotImplementedError


if __name__ == "__main__":
    print(forced([3, 1, 2]))
