"""Prints Koch's curve as an SVG picture, which a browser can show."""

import math
import sys


def koch(depth: int, length: float, angle: int) -> None:
    if depth == 0:
        right = length * math.cos(math.radians(angle))
        down = length * math.sin(math.radians(angle))
        print(f"l {right:.3f} {down:.3f}")
        return
    for turn in [0, -60, 60, 0]:
        koch(depth - 1, length / 3, angle + turn)


if __name__ == "__main__":
    depth = int(sys.argv[1]) if len(sys.argv) > 1 else 2
    print("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 660'>")
    print("<path fill='none' stroke='blue' d='M 30 180")
    koch(depth, 540, 0)
    print("'/></svg>")
