//! Prints Koch's curve as an SVG picture, which a browser can show.

fn koch(depth: u32, length: f64, angle: f64) {
    if depth == 0 {
        let right = length * angle.to_radians().cos();
        let down = length * angle.to_radians().sin();
        println!("l {right:.3} {down:.3}");
        return;
    }
    for turn in [0.0, -60.0, 60.0, 0.0] {
        koch(depth - 1, length / 3.0, angle + turn);
    }
}

fn main() {
    let depth = std::env::args().nth(1).map_or(2, |text| text.parse().expect("a number"));
    println!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 660'>");
    println!("<path fill='none' stroke='blue' d='M 30 180");
    koch(depth, 540.0, 0.0);
    println!("'/></svg>");
}
