//! Queens on a chess board, so that none attacks another.

/// Hands `visit` every safe way to put `n` queens on an `n` by `n` board.
///
/// `placed` holds the column of each row's queen, from 1 up. Start with it empty.
pub fn queens(n: usize, placed: &mut Vec<usize>, visit: &mut impl FnMut(&[usize])) {
    if placed.len() == n {
        visit(placed);
        return;
    }
    for column in 1..=n {
        if is_safe(placed, column) {
            placed.push(column); // Choose,
            queens(n, placed, visit); // explore,
            placed.pop(); // and undo.
        }
    }
}

/// Whether a queen can stand in `column` of the next row.
fn is_safe(placed: &[usize], column: usize) -> bool {
    for (row, &other) in placed.iter().enumerate() {
        let rows_apart = placed.len() - row;
        if other == column || other.abs_diff(column) == rows_apart {
            return false;
        }
    }
    true
}
