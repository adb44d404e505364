from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Node:
    """A number and a shorter list. The empty list is `None`."""

    value: int
    rest: Node | None


def total(chain: Node | None) -> int:
    """The numbers in `chain`, added up."""
    raise NotImplementedError


if __name__ == "__main__":
    print(total(Node(5, Node(3, Node(9, None)))))
