use hanoi_core::Peg::{A, B, C};
use hanoi_drawing::Colour::{Blue, Plain};
use hanoi_drawing::{Picture, label, row};
use hanoi_odd_even::solve;

/// The pegs keep their places, and each arrow is a move that disk 1 really makes.
fn circle(disks: u32) -> Picture {
    let places = [(25.0, 125.0), (95.0, 20.0), (165.0, 125.0)];
    let mut picture = Picture::new(190.0, 145.0);
    for peg in [A, B, C] {
        picture.circle(places[peg.index()], 18.0, Plain);
        picture.text(places[peg.index()], peg, Plain);
    }
    let mut moves = Vec::new();
    solve(disks, A, C, B, &mut |step| moves.push(step));
    for step in moves.iter().filter(|step| step.disk == 1).take(3) {
        let (from, to) = (places[step.from.index()], places[step.to.index()]);
        let along =
            |share: f64| (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
        picture.arrow(along(0.18), along(0.82), Blue);
    }
    picture
}

#[test]
fn disk_1_goes_round() {
    let odd = circle(3).caption("An odd number of disks:\nA, C, B, A");
    let even = circle(4).caption("An even number of disks:\nA, B, C, A");
    row([odd, label("   "), even]).check("circle");
}
