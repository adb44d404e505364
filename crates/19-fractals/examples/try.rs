//! A picture can be made of smaller copies of itself.

fn triangle(depth: u32) -> Vec<String> {
    if depth == 0 {
        return vec![String::from("*")];
    }
    let smaller = triangle(depth - 1);
    let gap = " ".repeat(smaller.len());
    let mut rows = Vec::new();
    for row in &smaller {
        rows.push(format!("{gap}{row}{gap}")); // One copy on top,
    }
    for row in &smaller {
        rows.push(format!("{row} {row}")); // and two below it.
    }
    rows
}

fn main() {
    let depth = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    let mut stars = 0;
    for row in triangle(depth) {
        println!("{}", row.trim_end());
        stars += row.matches('*').count();
    }
    println!("Stars: {stars}");
}
