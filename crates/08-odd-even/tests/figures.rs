use hanoi_core::Peg::{A, B, C};
use hanoi_drawing::Colour::{Blue, Plain};
use hanoi_drawing::{Picture, label, row};
use hanoi_odd_even::solve;

/// The pegs stand in a row, and each arrow is a move that disk 1 really makes.
fn circle(disks: u32) -> Picture {
    let (xs, y, below) = ([65.0, 140.0, 215.0], 22.0, 65.0);
    let mut picture = Picture::new(280.0, 72.0);
    for peg in [A, B, C] {
        picture.circle((xs[peg.index()], y), 18.0, Plain);
        picture.text((xs[peg.index()], y), peg, Plain);
    }
    let mut moves = Vec::new();
    solve(disks, A, C, B, &mut |step| moves.push(step));
    for step in moves.iter().filter(|step| step.disk == 1).take(3) {
        let (from, to) = (xs[step.from.index()], xs[step.to.index()]);
        let way = f64::signum(to - from);
        if step.from == B || step.to == B {
            picture.arrow((from + 22.0 * way, y), (to - 22.0 * way, y), Blue);
        } else {
            // Out at one end of the row, and in at the other.
            let (out, back) = (from - 55.0 * way, to + 55.0 * way);
            let path = [(from - 22.0 * way, y), (out, y), (out, below), (back, below), (back, y)];
            for ends in path.windows(2) {
                picture.line(ends[0], ends[1], Blue);
            }
            picture.arrow((back, y), (to + 22.0 * way, y), Blue);
        }
    }
    picture
}

#[test]
fn disk_1_goes_round() {
    let odd = circle(3).caption("An odd number of disks: to the left\nA, C, B, A");
    let even = circle(4).caption("An even number of disks: to the right\nA, B, C, A");
    row([odd, label("   "), even]).check("circle");
}
