use std::collections::{HashMap, HashSet};

use hanoi_core::Peg::{self, A, B, C};
use hanoi_drawing::Colour::{self, Blue, Faint, Orange};
use hanoi_drawing::{Picture, Tree, cell, column, row};
use hanoi_memoisation::{Memo, count, count_memo, fibonacci, fibonacci_memo};
use hanoi_text::plural;

/// Colours the calls of a tree, in the order in which they start.
#[derive(Default)]
struct Painter {
    seen: HashSet<String>,
    used: Vec<Colour>,
}

impl Painter {
    fn paint(&mut self, call: &str, parent: Colour) -> Colour {
        let colour = match parent {
            Blue if self.seen.insert(call.to_owned()) => Blue,
            Blue => Orange,
            _ => Faint,
        };
        self.used.push(colour);
        colour
    }

    /// How many calls are worked out, looked up, and never made.
    fn totals(&self) -> [usize; 3] {
        [Blue, Orange, Faint].map(|colour| self.used.iter().filter(|&&used| used == colour).count())
    }
}

fn node(call: &str, answer: u64, colour: Colour) -> Picture {
    let result = match colour {
        Blue => format!("gives {answer}"),
        Orange => format!("memo: {answer}"),
        _ => "-".to_owned(),
    };
    cell(format!("{call}\n{result}"), colour)
}

fn with_key(tree: &Tree) -> Picture {
    let key = [cell("worked out", Blue), cell("looked up", Orange), cell("never made", Faint)];
    column([tree.draw(), row(key)])
}

fn count_calls(disks: u32, from: Peg, to: Peg, parent: Colour, painter: &mut Painter) -> Tree {
    let (spare, call) = (from.third(to), format!("{}\n{from} to {to}", plural(disks, "disk")));
    let colour = painter.paint(&call, parent);
    let routes = if disks == 0 { vec![] } else { vec![(from, spare), (spare, to)] };
    let children =
        routes.into_iter().map(|(from, to)| count_calls(disks - 1, from, to, colour, painter));
    Tree::new(node(&call, count(disks, from, to, spare), colour), children)
}

#[test]
fn the_repeats_of_three_disks() {
    let (mut painter, mut memo) = (Painter::default(), Memo::new());
    with_key(&count_calls(3, A, C, Blue, &mut painter)).check("repeats");
    count_memo(3, A, C, B, &mut memo);
    assert_eq!((painter.totals(), memo.len()), ([9, 4, 2], 9));
}

fn fibonacci_calls(n: u32, parent: Colour, painter: &mut Painter) -> Tree {
    let call = format!("n = {n}");
    let colour = painter.paint(&call, parent);
    let smaller = if n < 2 { vec![] } else { vec![n - 1, n - 2] };
    let children = smaller.into_iter().map(|n| fibonacci_calls(n, colour, painter));
    Tree::new(node(&call, fibonacci(n), colour), children)
}

#[test]
fn the_repeats_of_fibonacci() {
    let (mut painter, mut memo) = (Painter::default(), HashMap::new());
    with_key(&fibonacci_calls(5, Blue, &mut painter)).check("fibonacci");
    fibonacci_memo(5, &mut memo);
    assert_eq!((painter.totals(), memo.len()), ([6, 3, 6], 6));
}
