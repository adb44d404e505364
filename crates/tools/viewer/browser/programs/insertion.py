from __future__ import annotations


class Node:
    def __init__(self, key: int) -> None:
        self.key = key
        self.left: Node | None = None
        self.right: Node | None = None

    def __str__(self) -> str:
        is_leaf = not self.left and not self.right
        return str(self.key) if is_leaf else f"({self.left}<{self.key}>{self.right})"


def insert(node: Node | None, key: int) -> Node:
    if node is None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    else:
        node.right = insert(node.right, key)
    print(f"node={node} key={key}")
    return node


root = Node(8)
for key in [3, 12, 5, 10, 1]:
    insert(root, key)
print(f"root={root}")
