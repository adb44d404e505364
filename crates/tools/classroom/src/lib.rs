//! The exercises on this machine: finds them, hands them out, and has an answer judged.
//!
//! Internal to the `hanoi` program. Students edit the lessons, so this crate depends on none.
//!
//! The files that it writes are not internal: see `docs/writing-exercises.md` for their formats.

pub mod catalogue;
mod files;
mod folder;
pub mod handout;
mod judge;
pub mod proof;
mod retry;
pub mod sample;
pub mod wrong;

pub use folder::Folder;
pub use hanoi_judge::calls::{Calls, PlayedMoves};
pub use hanoi_judge::{
    AnswerLanguage, AnswerOutcome, CAPS, Description, Exercise, Failure, Fault, Kind, Part,
};
pub use hanoi_languages::{Cancelled, all as languages, toolbox};
pub use judge::Judge;
