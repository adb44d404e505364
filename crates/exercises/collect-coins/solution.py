Grid = list[list[str]]


def collect(grid: Grid, row: int, column: int) -> int:
    """How many coins can be reached from the square at `row` and `column`."""
    if not is_inside(grid, row, column) or grid[row][column] == "#":
        return 0
    coins = 0
    if grid[row][column] == "$":
        coins = 1
    grid[row][column] = "#"  # No call may come back here.
    coins += collect(grid, row, column + 1)
    coins += collect(grid, row + 1, column)
    coins += collect(grid, row, column - 1)
    coins += collect(grid, row - 1, column)
    return coins


def is_inside(grid: Grid, row: int, column: int) -> bool:
    """Whether the grid has a square at `row` and `column`."""
    if row < 0 or row >= len(grid) or column < 0:
        return False
    return column < len(grid[row])


if __name__ == "__main__":
    print(collect([list(".$#$"), list(".#.#"), list("$..#")], 0, 0))
