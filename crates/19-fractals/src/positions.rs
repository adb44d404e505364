//! Gives each position of the puzzle its star in the triangle.

use hanoi_core::Peg;

/// A position, and its place in the rows of [`triangle`](crate::triangle).
#[derive(Clone, Debug)]
pub struct Star {
    /// The peg of each disk, largest disk first.
    pub position: Vec<Peg>,
    pub row: usize,
    pub column: usize,
}

/// Every position of `disks` disks. The whole towers on `top`, `left` and `right` are the corners.
pub fn positions(disks: u32, top: Peg, left: Peg, right: Peg) -> Vec<Star> {
    if disks == 0 {
        return vec![Star { position: Vec::new(), row: 0, column: 0 }];
    }
    let half = 2usize.pow(disks - 1);
    // Each copy is mirrored, so that where two copies meet, the smaller tower is on the third peg.
    let copies = [
        (top, positions(disks - 1, top, right, left), 0, half),
        (left, positions(disks - 1, right, left, top), half, 0),
        (right, positions(disks - 1, left, top, right), half, 2 * half),
    ];
    let mut stars = Vec::new();
    for (peg_of_largest, copy, down, across) in copies {
        for Star { mut position, row, column } in copy {
            position.insert(0, peg_of_largest);
            stars.push(Star { position, row: row + down, column: column + across });
        }
    }
    stars
}
