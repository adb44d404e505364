"""A picture can be made of smaller copies of itself."""

import sys


def triangle(depth: int) -> list[str]:
    if depth == 0:
        return ["*"]
    smaller = triangle(depth - 1)
    gap = " " * len(smaller)
    rows = []
    for row in smaller:
        rows.append(gap + row + gap)  # One copy on top,
    for row in smaller:
        rows.append(row + " " + row)  # and two below it.
    return rows


if __name__ == "__main__":
    depth = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    stars = 0
    for row in triangle(depth):
        print(row.rstrip())
        stars += row.count("*")
    print(f"Stars: {stars}")
