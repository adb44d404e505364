"""Mark each square that you visit, and never visit it again."""

import sys

Grid = list[list[str]]


def fill(grid: Grid, row: int, column: int) -> int:
    if not is_open(grid, row, column):
        return 0
    grid[row][column] = "o"  # Mark it before the calls.
    right = fill(grid, row, column + 1)
    down = fill(grid, row + 1, column)
    left = fill(grid, row, column - 1)
    up = fill(grid, row - 1, column)
    return 1 + right + down + left + up


def escape(grid: Grid, row: int, column: int) -> bool:
    if row == len(grid):
        return True  # We are below the last row, so we are out.
    if not is_open(grid, row, column):
        return False
    grid[row][column] = "x"
    found = (
        escape(grid, row, column + 1)
        or escape(grid, row + 1, column)
        or escape(grid, row, column - 1)
        or escape(grid, row - 1, column)
    )
    if found:
        grid[row][column] = "*"
    return found


def is_open(grid: Grid, row: int, column: int) -> bool:
    if row < 0 or row >= len(grid):
        return False
    if column < 0 or column >= len(grid[row]):
        return False
    return grid[row][column] == "."


MAZE = [
    ".....#.",  # We start at the top left.
    ".#.#.#.",  # A dot is an open square,
    ".#.####",  # and # is a wall.
    "...#...",  # A taller grid repeats these rows.
    ".###.#.",  # The way out is at the bottom.
]


def maze(rows: int) -> Grid:
    grid = []
    for row in range(rows):
        grid.append(list(MAZE[row % len(MAZE)]))
    return grid


def show(grid: Grid) -> None:
    for row in grid:
        print("".join(row))


if __name__ == "__main__":
    rows = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    grid = maze(rows)
    print(f"Squares filled: {fill(grid, 0, 0)}")
    show(grid)

    grid = maze(rows)
    if escape(grid, 0, 0):
        print("A way out:")
    else:
        print("No way out:")
    show(grid)
