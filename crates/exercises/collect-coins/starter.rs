pub type Grid = Vec<Vec<char>>;

/// How many coins can be reached from the square at `row` and `column`.
pub fn collect(grid: &mut Grid, row: i32, column: i32) -> u32 {
    todo!()
}

/// Whether the grid has a square at `row` and `column`.
fn is_inside(grid: &Grid, row: i32, column: i32) -> bool {
    if row < 0 || row >= grid.len() as i32 || column < 0 {
        return false;
    }
    column < grid[row as usize].len() as i32
}
