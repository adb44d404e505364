//! The exercises, built into the `hanoi` program. `docs/writing-exercises.md` explains their files.

pub use include_dir::Dir;

/// Each folder in it is one exercise.
pub static ALL: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR");
