Grid = list[list[int]]


def paint(grid: Grid, row: int, column: int, colour: int) -> None:
    """Gives `colour` to the square at `row` and `column`, and to the whole area that it is in."""
    old = grid[row][column]
    if old != colour:
        spread(grid, row, column, old, colour)


def spread(grid: Grid, row: int, column: int, old: int, colour: int) -> None:
    """Paints the squares of the colour `old` that can be reached from here."""
    if not is_inside(grid, row, column) or grid[row][column] != old:
        return
    grid[row][column] = colour
    spread(grid, row, column + 1, old, colour)
    spread(grid, row + 1, column, old, colour)
    spread(grid, row, column - 1, old, colour)
    spread(grid, row - 1, column, old, colour)


def is_inside(grid: Grid, row: int, column: int) -> bool:
    """Whether the grid has a square at `row` and `column`."""
    if row < 0 or row >= len(grid) or column < 0:
        return False
    return column < len(grid[row])


if __name__ == "__main__":
    picture = [[1, 1, 2, 1], [3, 1, 2, 1], [1, 1, 1, 2]]
    paint(picture, 0, 0, 7)
    print(picture)
