//! The exercises: hands them out, judges an answer, and grades a class.
//!
//! Internal to the `hanoi` program. Students edit the lessons, so this crate depends on none.
//!
//! The files that it writes are not internal: see `docs/exercises.md` before changing a format.

pub mod catalogue;
mod exercise;
pub mod files;
mod hand_in;
pub mod handout;
mod judge;
pub mod marking;
pub mod proof;
pub mod submission;
pub mod text;
mod verdict;

pub use exercise::{Exercise, Kind};
pub use judge::{CAPS, Cancelled, Judge};
pub use verdict::{Failure, Fault, Verdict};
