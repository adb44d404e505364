//! Joins pictures into larger ones.

use std::fmt::Display;

use crate::parts::label;
use crate::picture::Picture;

const GAP: f64 = 14.0;

/// Pictures side by side.
pub fn row(pictures: impl IntoIterator<Item = Picture>) -> Picture {
    grid([pictures])
}

/// Pictures one below the other.
pub fn column(pictures: impl IntoIterator<Item = Picture>) -> Picture {
    grid(pictures.into_iter().map(|picture| [picture]))
}

/// Rows of pictures whose columns line up. Each picture is in the middle of its place.
pub fn grid(rows: impl IntoIterator<Item = impl IntoIterator<Item = Picture>>) -> Picture {
    let rows: Vec<Vec<Picture>> = rows.into_iter().map(Vec::from_iter).collect();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |x| largest(rows.iter().filter_map(|row| row.get(x)).map(Picture::width));
    let tallest = |row: &Vec<Picture>| largest(row.iter().map(Picture::height));
    let (xs, width) = line_up((0..columns).map(widest), GAP);
    let (ys, height) = line_up(rows.iter().map(tallest), GAP);

    let mut whole = Picture::new(width, height);
    for (row, &y) in rows.iter().zip(&ys) {
        for (part, &x) in row.iter().zip(&xs) {
            whole.place((x, y), part);
        }
    }
    whole
}

impl Picture {
    /// This picture, with words below it.
    pub fn caption(self, text: impl Display) -> Picture {
        column([self, label(text)])
    }
}

/// Puts lengths end to end, with gaps. Returns the middle of each, and the length of them all.
pub(crate) fn line_up(lengths: impl Iterator<Item = f64>, gap: f64) -> (Vec<f64>, f64) {
    let (mut middles, mut end) = (Vec::new(), 0.0);
    for length in lengths {
        let start = if middles.is_empty() { 0.0 } else { end + gap };
        middles.push(start + length / 2.0);
        end = start + length;
    }
    (middles, end)
}

pub(crate) fn largest(lengths: impl Iterator<Item = f64>) -> f64 {
    lengths.fold(0.0, f64::max)
}
