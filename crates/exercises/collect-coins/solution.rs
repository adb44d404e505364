pub type Grid = Vec<Vec<char>>;

/// How many coins can be reached from the square at `row` and `column`.
pub fn collect(grid: &mut Grid, row: i32, column: i32) -> u32 {
    if !is_inside(grid, row, column) || grid[row as usize][column as usize] == '#' {
        return 0;
    }
    let mut coins = 0;
    if grid[row as usize][column as usize] == '$' {
        coins = 1;
    }
    grid[row as usize][column as usize] = '#'; // No call may come back here.
    coins += collect(grid, row, column + 1);
    coins += collect(grid, row + 1, column);
    coins += collect(grid, row, column - 1);
    coins += collect(grid, row - 1, column);
    coins
}

/// Whether the grid has a square at `row` and `column`.
fn is_inside(grid: &Grid, row: i32, column: i32) -> bool {
    if row < 0 || row >= grid.len() as i32 || column < 0 {
        return false;
    }
    column < grid[row as usize].len() as i32
}
