use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::{Lesson, Limit, Output, files};
use hanoi_text::{plural, with_commas};

use crate::{Set, gray_subsets, permutations, queens, subsets};

pub const LESSON: Lesson = Lesson {
    number: 15,
    name: "backtracking",
    summary: "Make a choice, explore what follows, and undo it.",
    limit: Limit::Size(8), // A chess board. Ten items have over three million permutations.
    listing: ("src/lib.rs", "fn subsets"),
    question: |n| format!("with {}, how many subsets, and in what order?", plural(n, "item")),
    short_question: "how many subsets does it print, and how many permutations?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/backtracking.py",
        "languages/Backtracking.java",
        "languages/queens.py",
        "languages/Queens.java",
        "tests/snapshots/output__try.snap",
        "figures/subsets.svg",
        "figures/queens.svg"
    ],
};

const PERMUTATIONS_SHOWN: usize = 6;
/// Boards of 2 and 3 have no solution, and those of 0 and 1 are not worth drawing.
const SMALLEST_BOARD: usize = 4;

fn demo(size: u32, out: &mut Output) {
    let n = size as usize;
    let (mut sets, mut orders) = (Vec::new(), Vec::new());
    subsets(n, &mut Set::new(), &mut |set| sets.push(format!("{set:?}")));
    permutations(n, &mut Vec::new(), &mut |order| orders.push(order.to_vec()));
    write!(out, "Subsets: {}. Permutations: {}. ", sets.len(), with_commas(orders.len()));
    writeln!(out, "Ways for queens: {}.\n", boards(n).len());

    compare_orders(size, &sets, out);
    writeln!(out);
    if n > 0 {
        list_permutations(&orders, out);
    }
    draw_queens(n.max(SMALLEST_BOARD), out);
}

/// The subsets in both orders, beside the moves of the puzzle.
fn compare_orders(size: u32, sets: &[String], out: &mut Output) {
    let mut gray_sets = Vec::new();
    gray_subsets(size as usize, &mut Set::new(), &mut |set| gray_sets.push(format!("{set:?}")));
    let mut moves = vec!["(the start)".to_owned()];
    hanoi_recursive::solve(size, A, C, B, &mut |step| moves.push(step.to_string()));

    writeln!(out, "{:<26}{:<26}The item changed = the disk", "Subsets", "In Gray code order");
    for ((set, gray_set), step) in sets.iter().zip(gray_sets).zip(moves) {
        writeln!(out, "{set:<26}{gray_set:<26}{step}");
    }
}

fn list_permutations(orders: &[Vec<usize>], out: &mut Output) {
    write!(out, "Permutations:");
    for order in orders.iter().take(PERMUTATIONS_SHOWN) {
        write!(out, " {}", order.iter().map(usize::to_string).collect::<String>());
    }
    writeln!(out, "{}\n", if orders.len() > PERMUTATIONS_SHOWN { " ..." } else { "" });
}

fn boards(n: usize) -> Vec<Vec<usize>> {
    let mut boards = Vec::new();
    queens(n, &mut Vec::new(), &mut |placed| boards.push(placed.to_vec()));
    boards
}

fn draw_queens(n: usize, out: &mut Output) {
    let boards = boards(n);
    writeln!(
        out,
        "The first of {} for queens on a board of {n} by {n}:",
        plural(boards.len(), "way")
    );
    for &queen in boards.first().into_iter().flatten() {
        let squares: String =
            (1..=n).map(|column| if column == queen { " Q" } else { " ." }).collect();
        writeln!(out, " {squares}");
    }
}
