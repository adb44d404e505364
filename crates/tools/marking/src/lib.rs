//! A download in, marks out: finds each student's work, grades it, and writes the results.
//!
//! Internal to the `hanoi` program. The files that it writes are not: see `docs/marking.md`.

mod answers;
mod class;
mod gradebook;
pub mod hand_in;
mod marks;
mod outputs;
mod student;
mod tree;

pub use class::{Class, Layout};
pub use gradebook::Gradebook;
pub use marks::{Grader, Marks};
pub use outputs::{Outputs, ResultsFile};
pub use student::System;
