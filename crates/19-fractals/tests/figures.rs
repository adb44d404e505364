use hanoi_core::Peg::{A, B, C};
use hanoi_drawing::Colour::{Blue, Green, Orange, Plain};
use hanoi_drawing::{Picture, cell, column, grid, label, row};
use hanoi_fractals::{Star, koch, positions, triangle};

/// A dot for each star. The three copies have a colour each.
fn dots(depth: u32) -> Picture {
    let (rows, (across, down)) = (triangle(depth), (9.0, 16.0));
    let mut picture = Picture::new((rows[0].len() + 1) as f64 * across, rows.len() as f64 * down);
    for (y, text) in rows.iter().enumerate() {
        for (x, _) in text.match_indices('*') {
            let colour = match (2 * y < rows.len(), 2 * x < text.len()) {
                (true, _) => Blue,
                (false, true) => Orange,
                (false, false) => Green,
            };
            picture.circle(((x + 1) as f64 * across, (y as f64 + 0.5) * down), 6.0, colour);
        }
    }
    picture
}

#[test]
fn five_triangles() {
    let depths = [0, 1, 2, 3, 4];
    grid([depths.map(dots), depths.map(|depth| label(format!("depth {depth}")))])
        .check("triangles");
}

#[test]
fn the_positions_of_three_disks() {
    let (stars, (across, down)) = (positions(3, A, B, C), (32.0, 52.0));
    let centre = |star: &Star| ((star.column + 1) as f64 * across, (star.row as f64 + 0.3) * down);
    let colour = |star: &Star| if star.column == 7 + star.row { Green } else { Plain };
    let mut picture = Picture::new(16.0 * across, 7.6 * down);
    for (index, a) in stars.iter().enumerate() {
        for b in &stars[..index] {
            if matches!((a.row.abs_diff(b.row), a.column.abs_diff(b.column)), (0, 2) | (1, 1)) {
                let colour = if colour(a) == colour(b) { colour(a) } else { Plain };
                picture.line(centre(a), centre(b), colour);
            }
        }
    }
    for star in &stars {
        let name = String::from_iter(star.position.iter().map(ToString::to_string));
        picture.place(centre(star), &cell(name, colour(star)));
    }
    let key =
        row([label("The letters are the pegs of disks 3, 2 and 1."), cell("solution", Green)]);
    column([picture, key]).check("positions");
}

fn curve(depth: u32) -> Picture {
    let (length, height) = (270.0, 80.0);
    let (mut picture, mut pen) = (Picture::new(length + 20.0, height), (10.0, height));
    koch(depth, length, 0.0, &mut |right, down| {
        let next = (pen.0 + right, pen.1 + down);
        picture.line(pen, next, Blue);
        pen = next;
    });
    picture.caption(format!("depth {depth}"))
}

#[test]
fn four_curves() {
    grid([[0, 1].map(curve), [2, 3].map(curve)]).check("koch");
}
