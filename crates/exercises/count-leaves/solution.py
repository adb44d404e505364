from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Node:
    """A number, and any number of smaller trees."""

    value: int
    children: list[Node]


def leaves(tree: Node) -> int:
    """How many nodes of `tree` have no children."""
    if len(tree.children) == 0:
        return 1
    count = 0
    for child in tree.children:
        count += leaves(child)
    return count


if __name__ == "__main__":
    left = Node(2, [Node(5, []), Node(6, [])])
    tree = Node(1, [left, Node(3, []), Node(4, [])])
    print(leaves(tree))
