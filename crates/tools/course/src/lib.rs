//! The table of lessons, and showing them to a class.
//!
//! Internal to the `hanoi` program. It depends on no grader, reader or page, so that
//! `cargo run-all` builds in seconds.

mod agreement;
mod lecture;
mod screens;
mod table;
mod tour;

pub use agreement::{Trial, judge};
pub use table::{LESSONS, find, techniques};
pub use tour::{list, run_all};
