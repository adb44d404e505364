use hanoi_drawing::Colour::{Blue, Green, Grey, Orange, Plain};
use hanoi_drawing::{Picture, cell, column, label, row};
use hanoi_grids::demo::{maze, numbered};
use hanoi_grids::escape;

/// The squares, with the numbers of their rows and columns.
fn squares(rows: &[Vec<impl ToString>]) -> Picture {
    let side = 34.0;
    let centre = |x: usize, y: usize| ((x as f64 + 0.5) * side, (y as f64 + 0.5) * side);
    let (width, height) = (rows[0].len() + 1, rows.len() + 1);
    let mut picture = Picture::new((width + 1) as f64 * side, height as f64 * side);
    for x in 1..width {
        picture.place(centre(x, 0), &label(x - 1));
    }
    for (y, texts) in (1..).zip(rows) {
        picture.place(centre(0, y), &label(y - 1));
        for (x, text) in (1..).zip(texts.iter().map(ToString::to_string)) {
            let colour = match text.as_str() {
                "#" => Grey,
                "." => Plain,
                "*" => Green,
                "x" => Orange,
                _ => Blue,
            };
            picture.rectangle(centre(x, y), (side - 3.0, side - 3.0), colour);
            picture.text(centre(x, y), text, colour);
        }
    }
    picture
}

#[test]
fn the_order_of_a_fill() {
    let key = [cell("filled", Blue), cell("not reached", Plain), cell("wall", Grey)];
    column([squares(&numbered(maze(5))), row(key)]).check("fill");
}

#[test]
fn the_way_out() {
    let mut grid = maze(5);
    escape(&mut grid, (0, 0));
    let key = [("path", Green), ("dead end", Orange), ("never tried", Plain), ("wall", Grey)];
    column([squares(&grid), row(key.map(|(text, colour)| cell(text, colour)))]).check("maze");
}
