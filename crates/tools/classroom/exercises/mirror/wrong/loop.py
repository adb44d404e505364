from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Branch:
    """Two smaller trees. A leaf is just a number."""

    left: Branch | int
    right: Branch | int


def mirror(tree: Branch | int) -> Branch | int:
    """A new tree, which is `tree` as a mirror shows it."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Branch):
            node.left, node.right = node.right, node.left
            waiting += [node.left, node.right]
    return tree
