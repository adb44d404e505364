//! Rust.

pub(crate) mod trace;

pub use trace::{Instrumented, RUNTIME, RUNTIME_CRATE, build_traced, instrument, runtime};
