pub type Grid = Vec<Vec<i32>>;

/// A number that no square holds at the start.
const MARK: i32 = -1;

/// Whether some jumps lead from the square at `row` and `column` to a 0.
pub fn solvable(grid: &mut Grid, row: i32, column: i32) -> bool {
    if !is_inside(grid, row, column) || grid[row as usize][column as usize] == MARK {
        return false;
    }
    let jump = grid[row as usize][column as usize];
    if jump == 0 {
        return true;
    }
    grid[row as usize][column as usize] = MARK;
    solvable(grid, row, column + jump)
        || solvable(grid, row + jump, column)
        || solvable(grid, row, column - jump)
        || solvable(grid, row - jump, column)
}

/// Whether the grid has a square at `row` and `column`.
fn is_inside(grid: &Grid, row: i32, column: i32) -> bool {
    if row < 0 || row >= grid.len() as i32 || column < 0 {
        return false;
    }
    column < grid[row as usize].len() as i32
}
