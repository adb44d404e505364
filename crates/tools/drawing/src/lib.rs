//! Draws the lessons' figures as SVG. A lesson uses it only in `tests/figures.rs`.
//!
//! Every part is a [`Picture`] that knows its size. Make the parts from the lesson's real data,
//! join them with [`row`], [`column()`] or [`grid`], and [`check`](Picture::check) the result
//! against the stored file.
//!
//! Internal to the course: anything here may change in any release.

mod colour;
mod layout;
mod parts;
mod picture;
mod stored;
mod towers;
mod tree;

pub use colour::Colour;
pub use layout::{column, grid, row};
pub use parts::{arrow, cell, cells, label, stack};
pub use picture::{Picture, Point};
pub use towers::towers;
pub use tree::Tree;
