//! The exercises: hands them out, and judges an answer.
//!
//! Internal to the `hanoi` program. Students edit the lessons, so this crate depends on none.
//!
//! The files that it writes are not internal: see `docs/exercises.md` before changing a format.

pub mod catalogue;
mod exercise;
pub mod files;
mod form;
pub mod handout;
mod judge;
mod outcome;
pub mod proof;
mod text;

pub use exercise::{Exercise, Kind};
pub use judge::{CAPS, Cancelled, Judge};
pub use outcome::{Failure, Fault, Outcome};
