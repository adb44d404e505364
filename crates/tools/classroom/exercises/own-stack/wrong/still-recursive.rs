use kit::{Move, Peg};

use crate::Task;

/// Works through `stack` as far as the next move, or returns `None` when no task is left.
pub fn next_move(stack: &mut Vec<Task>) -> Option<Move> {
    match stack.pop()? {
        Task::Disk(step) => return Some(step),
        Task::Tower { disks: 0, .. } => {}
        Task::Tower { disks, from, to } => {
            stack.push(Task::Tower { disks: disks - 1, from, to });
            stack.push(Task::Disk(Move { disk: disks, from: Peg::B, to }));
            stack.push(Task::Tower { disks: disks - 1, from: to, to: from });
            stack.push(Task::Disk(Move { disk: disks, from, to: Peg::B }));
            stack.push(Task::Tower { disks: disks - 1, from, to });
        }
    }
    next_move(stack)
}
