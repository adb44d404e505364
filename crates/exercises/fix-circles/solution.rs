use kit::{Move, Peg};

/// Moves `disks` disks from `from` to `to`, with no recursion.
pub fn solve(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    let circle = if disks % 2 == 1 { [from, to, spare] } else { [from, spare, to] };
    // How many steps each disk has taken round the circle, disk 1 first.
    let mut steps = vec![0; disks as usize];
    for number in 1..2u64.pow(disks) {
        let disk = number.trailing_zeros() + 1;
        let stride = if disk % 2 == 1 { 1 } else { 2 };
        let place = &mut steps[disk as usize - 1];
        visit(Move { disk, from: circle[*place % 3], to: circle[(*place + stride) % 3] });
        *place += stride;
    }
}
