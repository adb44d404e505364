from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Node:
    """A number and a shorter list. The empty list is `None`."""

    value: int
    rest: Node | None


def append(chain: Node | None, last: int) -> Node:
    """A new list, with the numbers of `chain` and then `last`."""
    raise NotImplementedError


if __name__ == "__main__":
    print(append(Node(5, Node(3, None)), 9))
