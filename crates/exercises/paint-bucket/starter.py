Grid = list[list[int]]


def paint(grid: Grid, row: int, column: int, colour: int) -> None:
    """Gives `colour` to the square at `row` and `column`, and to the whole area that it is in."""
    raise NotImplementedError


def spread(grid: Grid, row: int, column: int, old: int, colour: int) -> None:
    """Paints the squares of the colour `old` that can be reached from here."""
    raise NotImplementedError


def is_inside(grid: Grid, row: int, column: int) -> bool:
    """Whether the grid has a square at `row` and `column`."""
    if row < 0 or row >= len(grid) or column < 0:
        return False
    return column < len(grid[row])


if __name__ == "__main__":
    picture = [[1, 1, 2, 1], [3, 1, 2, 1], [1, 1, 1, 2]]
    paint(picture, 0, 0, 7)
    print(picture)
