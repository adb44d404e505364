use kit::{Move, Peg};

/// Takes the largest of `disks` disks from `from` to `to`, and leaves the others on `from`.
pub fn pull_out(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    tower(disks - 1, from, spare, to, visit);
    visit(Move { disk: disks, from, to });
    tower(disks - 1, spare, from, to, visit);
}

fn tower(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    tower(disks - 1, from, spare, to, visit);
    visit(Move { disk: disks, from, to });
    tower(disks - 1, spare, to, from, visit);
}
