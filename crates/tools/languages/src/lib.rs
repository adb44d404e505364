//! All that is about one language, in a folder for each.
//!
//! Internal to the `hanoi` program. Code outside these folders does not ask which language it has.

pub mod python;
pub mod rust;
mod trace;

pub use trace::{MAX_SOURCE, Options, Program, can_trace, trace};
