//! A picture can be made of smaller copies of itself.

/// Sierpinski's triangle, as rows of stars and spaces. The rows are all equally long.
pub fn triangle(depth: u32) -> Vec<String> {
    if depth == 0 {
        return vec![String::from("*")];
    }
    let smaller = triangle(depth - 1);
    let gap = " ".repeat(smaller.len());
    let top = smaller.iter().map(|row| format!("{gap}{row}{gap}"));
    let bottom = smaller.iter().map(|row| format!("{row} {row}"));
    top.chain(bottom).collect()
}

/// Hands `visit` each straight line of Koch's curve: how far it goes right, and how far down.
///
/// `angle` is in degrees, clockwise from the right.
pub fn koch(depth: u32, length: f64, angle: f64, visit: &mut impl FnMut(f64, f64)) {
    if depth == 0 {
        visit(length * angle.to_radians().cos(), length * angle.to_radians().sin());
        return;
    }
    for turn in [0.0, -60.0, 60.0, 0.0] {
        koch(depth - 1, length / 3.0, angle + turn, visit);
    }
}

mod positions;
pub use positions::{Star, positions};

#[doc(hidden)]
pub mod demo;
