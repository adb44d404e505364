use kit::{Move, Peg};

/// Ends with all the disks on `to`. The largest starts on `from`, and the others on `spare`.
pub fn finish(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    visit(Move { disk: disks, from, to });
    tower(disks - 1, spare, to, from, visit);
}

/// A helper: moves a whole tower of `disks` disks from `from` to `to`.
fn tower(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    tower(disks - 1, from, spare, to, visit);
    visit(Move { disk: disks, from, to });
    tower(disks - 1, spare, to, from, visit);
}
