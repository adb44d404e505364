//! The small parts: words, boxes and arrows.

use std::fmt::Display;

use crate::colour::Colour;
use crate::picture::{Picture, text_size};

/// Words, with no box.
pub fn label(text: impl Display) -> Picture {
    let text = text.to_string();
    let (width, height) = text_size(&text);
    let mut picture = Picture::new(width, height);
    picture.write(picture.centre(), &text, Colour::Plain, "sans-serif");
    picture
}

/// Text in a box.
pub fn cell(text: impl Display, colour: Colour) -> Picture {
    cells([(text, colour)])
}

/// A row of boxes that touch, such as the bits of a number or the items of a list.
pub fn cells(items: impl IntoIterator<Item = (impl Display, Colour)>) -> Picture {
    let (items, (width, height)) = measured(items);
    let mut picture = Picture::new(items.len() as f64 * width, height);
    for (index, (text, colour)) in items.into_iter().enumerate() {
        let centre = ((index as f64 + 0.5) * width, height / 2.0);
        picture.rectangle(centre, (width, height), colour);
        picture.text(centre, text, colour);
    }
    picture
}

/// Frames on a floor, the first at the bottom. It is tall enough for `room` frames, so that
/// stacks of different depths line up.
pub fn stack(frames: impl IntoIterator<Item = (impl Display, Colour)>, room: usize) -> Picture {
    let (frames, (width, height)) = measured(frames);
    let storey = height + 3.0;
    let floor = room.max(frames.len()) as f64 * storey;
    let mut picture = Picture::new(width + 8.0, floor);
    picture.line((0.0, floor), (picture.width(), floor), Colour::Plain);
    for (index, (text, colour)) in frames.into_iter().enumerate() {
        let centre = (picture.centre().0, floor - index as f64 * storey - height / 2.0 - 3.0);
        picture.rectangle(centre, (width, height), colour);
        picture.text(centre, text, colour);
    }
    picture
}

/// The items as text, and the size of a box that can hold any one of them.
fn measured(
    items: impl IntoIterator<Item = (impl Display, Colour)>,
) -> (Vec<(String, Colour)>, (f64, f64)) {
    let items: Vec<_> =
        items.into_iter().map(|(text, colour)| (text.to_string(), colour)).collect();
    let sizes = items.iter().map(|(text, _)| text_size(text));
    let (width, height) = sizes.fold(text_size("00"), |a, b| (a.0.max(b.0), a.1.max(b.1)));
    (items, (width + 10.0, height + 8.0))
}

/// An arrow to the right, with words above it.
pub fn arrow(text: impl Display) -> Picture {
    let words = label(text);
    let mut picture = Picture::new(words.width().max(30.0), 2.0 * words.height() + 10.0);
    let (x, y) = picture.centre();
    picture.place((x, words.height() / 2.0), &words);
    picture.arrow((0.0, y), (picture.width(), y), Colour::Plain);
    picture
}
