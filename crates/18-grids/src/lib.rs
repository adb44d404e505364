//! Mark each square that you visit, and never visit it again.

/// Rows of squares. A `.` is open; anything else is a wall or a mark.
pub type Grid = Vec<Vec<char>>;

/// A row and a column, each from 0. It may lie outside the grid.
pub type Square = (i32, i32);

/// Marks with `o` every open square that `start` can reach, handing each to `visit` in order.
pub fn fill(grid: &mut Grid, start: Square, visit: &mut impl FnMut(Square)) {
    if !is_open(grid, start) {
        return;
    }
    mark(grid, start, 'o');
    visit(start);
    for next in neighbours(start) {
        fill(grid, next, visit);
    }
}

/// Whether `start` can leave through the bottom. Marks the path with `*`, and dead ends with `x`.
pub fn escape(grid: &mut Grid, start: Square) -> bool {
    if start.0 == grid.len() as i32 {
        return true;
    }
    if !is_open(grid, start) {
        return false;
    }
    mark(grid, start, 'x');
    for next in neighbours(start) {
        if escape(grid, next) {
            mark(grid, start, '*');
            return true; // The other neighbours are never tried.
        }
    }
    false
}

/// Right, down, left and up.
fn neighbours((row, column): Square) -> [Square; 4] {
    [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]
}

fn is_open(grid: &Grid, (row, column): Square) -> bool {
    (0..grid.len() as i32).contains(&row)
        && (0..grid[row as usize].len() as i32).contains(&column)
        && grid[row as usize][column as usize] == '.'
}

fn mark(grid: &mut Grid, (row, column): Square, sign: char) {
    grid[row as usize][column as usize] = sign;
}

#[doc(hidden)]
pub mod demo;
