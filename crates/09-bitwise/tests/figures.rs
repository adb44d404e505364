use hanoi_bitwise::moves;
use hanoi_core::Peg::{A, B, C};
use hanoi_drawing::Colour::{Orange, Plain};
use hanoi_drawing::{cells, grid, label};

#[test]
fn the_lowest_one_is_the_disk() {
    let rows = (1u32..).zip(moves(3, A, C, B)).map(|(number, step)| {
        let colour = |place| if place == number.trailing_zeros() { Orange } else { Plain };
        let bits = (0..3).rev().map(|place| (number >> place & 1, colour(place)));
        let place = number.trailing_zeros() + 1;
        [
            label(number),
            cells(bits),
            label(format!("place {place}")),
            label(format!("disk {}", step.disk)),
        ]
    });
    let heading = ["Move", "In binary", "Lowest 1", "What moves"].map(label);
    grid([heading].into_iter().chain(rows)).check("bits");
}
