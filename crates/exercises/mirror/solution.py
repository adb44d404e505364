from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Branch:
    """Two smaller trees. A leaf is just a number."""

    left: Branch | int
    right: Branch | int


def mirror(tree: Branch | int) -> Branch | int:
    """A new tree, which is `tree` as a mirror shows it."""
    if isinstance(tree, int):
        return tree
    return Branch(left=mirror(tree.right), right=mirror(tree.left))


if __name__ == "__main__":
    print(mirror(Branch(Branch(1, 2), 3)))
