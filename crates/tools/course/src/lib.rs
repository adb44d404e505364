//! The table of lessons, and showing them to a class.
//!
//! Internal to the `hanoi` program. It depends on no grader, reader or page, so that
//! `cargo run-all` builds in seconds.

mod agreement;
mod languages;
mod lecture;
mod pages;
mod program;
mod screens;
mod showing;
mod table;
mod tour;

pub use agreement::{Agreement, Trial, judge};
pub use languages::compare_languages;
pub use program::{Built, Printed};
pub use table::{LESSONS, find, techniques};
pub use tour::{list, run, run_all};
