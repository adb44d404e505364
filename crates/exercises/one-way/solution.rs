use kit::{Move, Peg};

/// The only peg that a disk on `peg` may move to.
fn next(peg: Peg) -> Peg {
    Peg::ALL[(peg.index() + 1) % 3]
}

/// Moves `disks` disks from `from` to the next peg.
pub fn one_on(disks: u32, from: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    let (near, far) = (next(from), next(next(from)));
    two_on(disks - 1, from, visit);
    visit(Move { disk: disks, from, to: near });
    two_on(disks - 1, far, visit);
}

/// Moves `disks` disks from `from` to the peg after the next.
pub fn two_on(disks: u32, from: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    let (near, far) = (next(from), next(next(from)));
    two_on(disks - 1, from, visit);
    visit(Move { disk: disks, from, to: near });
    one_on(disks - 1, far, visit);
    visit(Move { disk: disks, from: near, to: far });
    two_on(disks - 1, from, visit);
}
