//! Python.

pub(crate) mod trace;

pub use trace::TRACER;
