//! The few words and marks that carry meaning.
//!
//! Shape alone reads most lists in any language. These settle very short lists, lists whose columns
//! do not vary, lists that name the destination first, and titles.

mod context;
mod subject;
mod words;

pub use context::cues;
pub use subject::{is_title, moves_tower, names_one_disk, size_at, size_in};
pub use words::{Cue, NEAR, cue, is_direction, is_link};
