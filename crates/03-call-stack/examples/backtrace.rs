//! A backtrace lists the frames of the real call stack, newest first.

use std::backtrace::Backtrace;

/// Only step 1 of the puzzle, which is enough to reach the deepest call.
fn go_down(disks: u32) {
    if disks == 0 {
        println!("{}", Backtrace::force_capture());
        return;
    }
    go_down(disks - 1);
}

fn main() {
    go_down(3);
}
