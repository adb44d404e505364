//! Reading with a limit, and writing without losing what was there.
//!
//! Internal to the `hanoi` program: anything here may change in any release.

mod batch;
mod read;
mod write;

pub use batch::{Batch, Kept, replace};
pub use read::{MAX_SOURCE, read_at_most, read_source};
pub use write::{backup_path, write_new, write_whole};
