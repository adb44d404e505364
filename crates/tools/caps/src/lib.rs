//! The caps on a run, and how it ended, as plain data.
//!
//! Internal to the `hanoi` program. It starts no process, so code that only reads a run can use it.

mod caps;
mod ending;
mod run;

pub use caps::{Cap, Caps, parse_size, parse_time};
pub use ending::Ending;
pub use run::Run;
