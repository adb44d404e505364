//! Mark each square that you visit, and never visit it again.

type Grid = Vec<Vec<char>>;

fn fill(grid: &mut Grid, row: i32, column: i32) -> u32 {
    if !is_open(grid, row, column) {
        return 0;
    }
    grid[row as usize][column as usize] = 'o'; // Mark it before the calls.
    let right = fill(grid, row, column + 1);
    let down = fill(grid, row + 1, column);
    let left = fill(grid, row, column - 1);
    let up = fill(grid, row - 1, column);
    1 + right + down + left + up
}

fn escape(grid: &mut Grid, row: i32, column: i32) -> bool {
    if row == grid.len() as i32 {
        return true; // We are below the last row, so we are out.
    }
    if !is_open(grid, row, column) {
        return false;
    }
    grid[row as usize][column as usize] = 'x';
    let found = escape(grid, row, column + 1)
        || escape(grid, row + 1, column)
        || escape(grid, row, column - 1)
        || escape(grid, row - 1, column);
    if found {
        grid[row as usize][column as usize] = '*';
    }
    found
}

fn is_open(grid: &Grid, row: i32, column: i32) -> bool {
    if row < 0 || row >= grid.len() as i32 {
        return false;
    }
    if column < 0 || column >= grid[row as usize].len() as i32 {
        return false;
    }
    grid[row as usize][column as usize] == '.'
}

const MAZE: [&str; 5] = [
    ".....#.", // We start at the top left.
    ".#.#.#.", // A dot is an open square,
    ".#.####", // and # is a wall.
    "...#...", // A taller grid repeats these rows.
    ".###.#.", // The way out is at the bottom.
];

fn maze(rows: usize) -> Grid {
    let mut grid = Vec::new();
    for row in 0..rows {
        grid.push(MAZE[row % MAZE.len()].chars().collect());
    }
    grid
}

fn show(grid: &Grid) {
    for row in grid {
        println!("{}", String::from_iter(row));
    }
}

fn main() {
    let rows = std::env::args().nth(1).map_or(5, |text| text.parse().expect("a number"));
    let mut grid = maze(rows);
    println!("Squares filled: {}", fill(&mut grid, 0, 0));
    show(&grid);

    let mut grid = maze(rows);
    if escape(&mut grid, 0, 0) {
        println!("A way out:");
    } else {
        println!("No way out:");
    }
    show(&grid);
}
