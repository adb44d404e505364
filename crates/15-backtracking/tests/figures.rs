use hanoi_backtracking::{Set, queens, subsets};
use hanoi_drawing::Colour::{self, Blue, Green, Orange, Plain};
use hanoi_drawing::{Picture, Tree, cell};

/// The first half of `sets` leaves out `item`, and the second half has it.
fn choices(item: usize, sets: &[Set]) -> Tree {
    if let [set] = sets {
        return Tree::new(cell(format!("{set:?}"), Green), []);
    }
    let (without, with) = sets.split_at(sets.len() / 2);
    let children = [choices(item - 1, without).edge("out"), choices(item - 1, with).edge("in")];
    Tree::new(cell(format!("item {item}?"), Plain), children)
}

#[test]
fn the_subsets_of_three_items() {
    let mut sets = Vec::new();
    subsets(3, &mut Set::new(), &mut |set| sets.push(set.clone()));
    choices(3, &sets).draw().check("subsets");
}

const SIZE: usize = 4;

fn board(placed: &[usize], colour: Colour) -> Picture {
    let square = 17.0;
    let mut picture = Picture::new(SIZE as f64 * square + 12.0, SIZE as f64 * square);
    for row in 0..SIZE {
        for column in 1..=SIZE {
            let centre = ((column as f64 - 0.5) * square + 6.0, (row as f64 + 0.5) * square);
            picture.rectangle(centre, (square, square), colour);
            if placed.get(row) == Some(&column) {
                picture.circle(centre, square / 2.0 - 3.0, Blue);
            }
        }
    }
    picture
}

/// Draws the search from `placed` on, and notes each board that it reaches.
fn search(placed: Vec<usize>, reached: &mut Vec<Vec<usize>>) -> Tree {
    reached.push(placed.clone());
    let mut children = Vec::new();
    for column in 1..=SIZE {
        let attacks =
            |(distance, &other): (usize, &usize)| [0, distance].contains(&other.abs_diff(column));
        if !(1..).zip(placed.iter().rev()).any(attacks) {
            children.push(search([&placed[..], &[column]].concat(), reached));
        }
    }
    let node = match (placed.len(), children.len()) {
        (SIZE, _) => board(&placed, Green).caption("solution"),
        (_, 0) => board(&placed, Orange).caption("dead end"),
        _ => board(&placed, Plain),
    };
    Tree::new(node, children)
}

#[test]
fn the_search_for_four_queens() {
    let (mut reached, mut solutions) = (Vec::new(), Vec::new());
    search(Vec::new(), &mut reached).draw().check("queens");
    assert_eq!(reached.len(), 17);
    assert_eq!(reached[1..6], [&[1][..], &[1, 3], &[1, 4], &[1, 4, 2], &[2]]);
    queens(SIZE, &mut Vec::new(), &mut |placed| solutions.push(placed.to_vec()));
    reached.retain(|placed| placed.len() == SIZE);
    assert_eq!(reached, solutions);
}
