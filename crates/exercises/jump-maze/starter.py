Grid = list[list[int]]

MARK = -1  # A number that no square holds at the start.


def solvable(grid: Grid, row: int, column: int) -> bool:
    """Whether some jumps lead from the square at `row` and `column` to a 0."""
    raise NotImplementedError


def is_inside(grid: Grid, row: int, column: int) -> bool:
    """Whether the grid has a square at `row` and `column`."""
    if row < 0 or row >= len(grid) or column < 0:
        return False
    return column < len(grid[row])


if __name__ == "__main__":
    print(solvable([[2, 2, 1], [0, 1, 2], [2, 1, 2]], 0, 0))
