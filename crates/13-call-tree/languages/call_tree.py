"""Data can be recursive too: a tree holds smaller trees."""

from __future__ import annotations

import sys
from dataclasses import dataclass


@dataclass
class Branch:
    left: Branch | None
    step: str
    right: Branch | None


def build(disks: int, source: str, target: str, spare: str) -> Branch | None:
    if disks == 0:
        return None
    left = build(disks - 1, source, spare, target)
    step = f"Move disk {disks} from {source} to {target}"
    right = build(disks - 1, spare, target, source)
    return Branch(left, step, right)


def walk(tree: Branch | None) -> None:
    if tree is None:
        return
    walk(tree.left)
    print(tree.step)
    walk(tree.right)


def size(tree: Branch | None) -> int:
    if tree is None:
        return 1
    return 1 + size(tree.left) + size(tree.right)


def height(tree: Branch | None) -> int:
    if tree is None:
        return 0
    return 1 + max(height(tree.left), height(tree.right))


if __name__ == "__main__":
    disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    tree = build(disks, "A", "C", "B")
    walk(tree)
    print(f"Size: {size(tree)}")
    print(f"Height: {height(tree)}")
