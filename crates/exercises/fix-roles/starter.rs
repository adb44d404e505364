use kit::{Move, Peg};

/// The part that each peg plays in one call.
#[derive(Clone, Copy, Debug)]
struct Roles {
    from: Peg,
    to: Peg,
    spare: Peg,
}

impl Roles {
    /// The roles for taking the smaller tower off the largest disk.
    fn uncover(self) -> Roles {
        Roles { from: self.from, to: self.spare, spare: self.to }
    }

    /// The roles for putting it back on.
    fn cover(self) -> Roles {
        Roles { from: self.from, to: self.spare, spare: self.to }
    }
}

fn play(disks: u32, roles: Roles, visit: &mut impl FnMut(Move)) {
    if disks == 0 {
        return;
    }
    play(disks - 1, roles.uncover(), visit);
    visit(Move { disk: disks, from: roles.from, to: roles.to });
    play(disks - 1, roles.cover(), visit);
}

/// Moves `disks` disks from `from` to `to`.
pub fn solve(disks: u32, from: Peg, to: Peg, spare: Peg, visit: &mut impl FnMut(Move)) {
    play(disks, Roles { from, to, spare }, visit);
}
