use kit::{Move, Peg};

/// A piece of work that has still to be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Tower { disks: u32, from: Peg, to: Peg },
    Disk(Move),
}

fn check(case: &mut kit::Case) {
    let mut stack = vec![Task::Tower { disks: case.next(), from: case.next(), to: case.next() }];
    let moves = std::iter::from_fn(|| answer::next_move(&mut stack));
    moves.take(case.next_or(usize::MAX)).for_each(kit::report::<Move>);
}
