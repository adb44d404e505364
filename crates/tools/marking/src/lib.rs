//! A download in, marks out: finds each student's work, grades it, and writes the results.
//!
//! Internal to the `hanoi` program. The files that it writes are not: see `docs/marking.md`.

pub mod hand_in;
pub mod marks;
pub mod submission;
