use hanoi_lesson::{Lesson, Limit, Output, files};
use hanoi_text::plural;

use crate::{Grid, escape, fill};

pub const LESSON: Lesson = Lesson {
    number: 18,
    name: "grids",
    summary: "Mark each square that you visit, and visit none twice.",
    limit: Limit::Size(100),
    listing: ("src/lib.rs", "fn fill"),
    question: |_| "a fill starts at the top left. Is the square below it marked second?".to_owned(),
    short_question: "does the fill reach every dot? Is the way out the shortest?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/grids.py",
        "languages/Grids.java",
        "tests/snapshots/output__try.snap",
        "figures/fill.svg",
        "figures/maze.svg"
    ],
};

const MAZE: [&str; 5] = [".....#.", ".#.#.#.", ".#.####", "...#...", ".###.#."];

/// The lesson's maze, cut short or repeated to give it this many rows.
pub fn maze(rows: u32) -> Grid {
    MAZE.iter().cycle().take(rows as usize).map(|row| row.chars().collect()).collect()
}

/// The squares of `grid` as text. Those that a fill from the top left reaches have their turn.
pub fn numbered(mut grid: Grid) -> Vec<Vec<String>> {
    let mut texts: Vec<Vec<String>> =
        grid.iter().map(|row| row.iter().map(char::to_string).collect()).collect();
    let mut turn = 0;
    fill(&mut grid, (0, 0), &mut |(row, column)| {
        turn += 1;
        texts[row as usize][column as usize] = turn.to_string();
    });
    texts
}

fn demo(rows: u32, out: &mut Output) {
    writeln!(out, "A fill marks each square once, in this order (# is a wall):");
    for row in numbered(maze(rows)) {
        writeln!(out, "{}", String::from_iter(row.iter().map(|text| format!("{text:>4}"))));
    }

    let mut grid = maze(rows);
    let verdict = if escape(&mut grid, (0, 0)) { "A way" } else { "No way" };
    writeln!(out, "\n{verdict} out through the bottom (* is the path, and x is a dead end):");
    for row in &grid {
        writeln!(out, "{}", String::from_iter(row.iter().map(|sign| format!("{sign:>4}"))));
    }
    let squares = |sign| plural(grid.concat().iter().filter(|&&it| it == sign).count(), "square");
    writeln!(out, "On the path: {}. In dead ends: {}.", squares('*'), squares('x'));
}
