//! The exercises: hands them out, and judges an answer.
//!
//! Internal to the `hanoi` program. Students edit the lessons, so this crate depends on none.
//!
//! The files that it writes are not internal: see `docs/writing-exercises.md` for their formats.

pub mod catalogue;
mod exercise;
mod files;
mod folder;
mod form;
pub mod handout;
mod judge;
mod language;
mod manifest;
mod outcome;
pub mod proof;
pub mod sample;
mod text;
mod values;

pub use exercise::{Exercise, Kind};
pub use folder::Folder;
pub use judge::{CAPS, Calls, Cancelled, Judge, Towers, decode_answer};
pub use language::AnswerLanguage;
pub use outcome::{Failure, Fault, Outcome};
