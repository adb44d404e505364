use kit::{Move, Peg};

/// Takes a tower on `from` to the position `goal`, which has the largest disk's peg first.
pub fn scatter(from: Peg, goal: &[Peg], visit: &mut impl FnMut(Move)) {
    let Some((&to, smaller)) = goal.split_first() else { return };
    if to == from {
        return scatter(from, smaller, visit);
    }
    let (disk, spare) = (goal.len() as u32, from.third(to));
    tower(disk - 1, from, spare, visit);
    visit(Move { disk, from, to });
    scatter(spare, smaller, visit);
}

/// Moves a whole tower of `disks` disks from `from` to `to`.
fn tower(disks: u32, from: Peg, to: Peg, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    tower(disks - 1, from, from.third(to), visit);
    visit(Move { disk: disks, from, to });
    tower(disks - 1, from.third(to), to, visit);
}
