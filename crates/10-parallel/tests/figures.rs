use hanoi_core::Move;
use hanoi_core::Peg::{A, B, C};
use hanoi_drawing::Colour::{self, Blue, Orange, Plain};
use hanoi_drawing::{Picture, Tree, cell, cells};
use hanoi_parallel::by_join;

fn places(moves: &[Move], colour: Colour) -> Picture {
    let text = |step: &Move| format!("disk {}\n{} to {}", step.disk, step.from, step.to);
    cells(moves.iter().map(|step| (text(step), colour)))
}

#[test]
fn each_thread_fills_one_half() {
    let moves = by_join(3, A, C, B);
    let parts = [
        places(&moves[..3], Blue).caption("Step 1: one thread"),
        places(&moves[3..4], Plain).caption("Step 2"),
        places(&moves[4..], Orange).caption("Step 3: another thread"),
    ];
    let whole = cell(format!("3 disks: {} places to fill", moves.len()), Plain);
    Tree::new(whole, parts.map(|part| Tree::new(part, []))).draw().check("halves");
}
