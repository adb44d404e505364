//! The reader's tests. They are one program, since each program takes time to link.

mod common;
mod generated;
mod kinds;
mod properties;
mod refusals;
mod rivals;
mod saved;
mod short;
mod skipping;
mod surroundings;
mod towers;
