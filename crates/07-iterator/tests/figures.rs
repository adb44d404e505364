use hanoi_core::Move;
use hanoi_core::Peg::{A, B, C};
use hanoi_drawing::Colour::{Blue, Plain};
use hanoi_drawing::{Picture, grid, stack};
use hanoi_iterator::{Moves, moves};

/// The iterator's private stack, top first: each move to come that is larger than all before it.
fn waiting(rest: &Moves) -> Vec<Move> {
    let mut waiting: Vec<Move> = Vec::new();
    for step in rest.clone() {
        if waiting.last().is_none_or(|smaller| step.disk > smaller.disk) {
            waiting.push(step);
        }
    }
    assert_eq!(format!("{rest:?}").matches("disk").count(), waiting.len());
    waiting
}

#[test]
fn each_call_of_next_pops_one_move() {
    let mut rest = moves(3, A, C, B);
    let mut moments = Vec::new();
    for number in 1..=8 {
        let cards = waiting(&rest).into_iter().enumerate().rev().map(|(depth, step)| {
            let text = format!("disk {}, {} to {}", step.disk, step.from, step.to);
            (text, if depth == 0 { Blue } else { Plain })
        });
        let given = rest.next().map_or("no move".to_string(), |step| format!("disk {}", step.disk));
        moments.push(stack(cards, 3).caption(format!("{number}. next gives\n{given}")));
    }
    grid(moments.chunks(4).map(<[Picture]>::to_vec)).check("waiting");
}
