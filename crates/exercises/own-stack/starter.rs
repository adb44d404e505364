use kit::{Move, Peg};

use crate::Task;

/// Works through `stack` as far as the next move, or returns `None` when no task is left.
pub fn next_move(stack: &mut Vec<Task>) -> Option<Move> {
    todo!()
}
