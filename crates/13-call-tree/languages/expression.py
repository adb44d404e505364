"""An expression is a number, or two smaller expressions and an operator."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Operation:
    left: Operation | int
    operator: str
    right: Operation | int


def evaluate(expression: Operation | int) -> int:
    if isinstance(expression, int):
        return expression
    left = evaluate(expression.left)
    right = evaluate(expression.right)
    if expression.operator == "+":
        return left + right
    return left * right


if __name__ == "__main__":
    print("(1 + 2) * 4 =", evaluate(Operation(Operation(1, "+", 2), "*", 4)))
    print("1 + (2 * 4) =", evaluate(Operation(1, "+", Operation(2, "*", 4))))
