pub type Grid = Vec<Vec<u32>>;

/// Gives `colour` to the square at `row` and `column`, and to the whole area that it is in.
pub fn paint(grid: &mut Grid, row: i32, column: i32, colour: u32) {
    todo!()
}

/// Paints the squares of the colour `old` that can be reached from here.
fn spread(grid: &mut Grid, row: i32, column: i32, old: u32, colour: u32) {
    todo!()
}

/// Whether the grid has a square at `row` and `column`.
fn is_inside(grid: &Grid, row: i32, column: i32) -> bool {
    if row < 0 || row >= grid.len() as i32 || column < 0 {
        return false;
    }
    column < grid[row as usize].len() as i32
}
