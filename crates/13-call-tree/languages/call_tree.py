"""Data can be recursive too: a tree holds smaller trees."""

from __future__ import annotations

import argparse
from dataclasses import dataclass


@dataclass
class Branch:
    left: Branch | None
    step: str
    right: Branch | None


def build(disks: int, source: str, target: str, spare: str) -> Branch | None:
    if disks == 0:
        return None
    return Branch(
        left=build(disks - 1, source, spare, target),
        step=f"Move disk {disks} from {source} to {target}",
        right=build(disks - 1, spare, target, source),
    )


def walk(tree: Branch | None, indent: str = "") -> None:
    if tree is None:
        return
    walk(tree.left, indent + "    ")
    print(indent + tree.step)
    walk(tree.right, indent + "    ")


def size(tree: Branch | None) -> int:
    return 1 if tree is None else 1 + size(tree.left) + size(tree.right)


def height(tree: Branch | None) -> int:
    return 0 if tree is None else 1 + max(height(tree.left), height(tree.right))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("disks", type=int, nargs="?", default=3, choices=range(13))
    tree = build(parser.parse_args().disks, "A", "C", "B")
    print("The tree on its side, with the root at the left and the leaves not shown:")
    walk(tree)
    print(f"Size, leaves included: {size(tree):,}")
    print(f"Height: {height(tree)}")
