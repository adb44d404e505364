use kit::{Move, Peg};

use crate::Task;

/// Works through `stack` as far as the next move, or returns `None` when no task is left.
pub fn next_move(stack: &mut Vec<Task>) -> Option<Move> {
    loop {
        match stack.pop()? {
            Task::Disk(step) => return Some(step),
            Task::Tower { disks: 0, .. } => {}
            Task::Tower { disks, from, to } => {
                // The step that is pushed last is the first to be done.
                stack.push(Task::Tower { disks: disks - 1, from, to });
                stack.push(Task::Disk(Move { disk: disks, from: Peg::B, to }));
                stack.push(Task::Tower { disks: disks - 1, from: to, to: from });
                stack.push(Task::Disk(Move { disk: disks, from, to: Peg::B }));
                stack.push(Task::Tower { disks: disks - 1, from, to });
            }
        }
    }
}
