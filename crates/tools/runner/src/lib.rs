//! Runs someone's program under caps on time, memory and output, and says how it ended.
//!
//! Internal to the `hanoi` program. With [`run`], the caps stop accidents, but the program can do
//! whatever its user can. In a [`Scratch`], its files are capped too, and on Linux it is confined.

mod build;
pub mod confinement;
mod ending;
mod family;
mod group;
#[cfg_attr(target_family = "wasm", path = "no_interrupt.rs")]
mod interrupt;
mod printed;
pub mod rustc;
mod scratch;
mod supervise;

pub use build::{BUILD_CAPS, BuildError, build};
pub use hanoi_caps::{Cap, Caps, Ending, Run, parse_size, parse_time};
pub use hanoi_toolchain::{Language, Launcher, MissingToolchain, Toolchain};
pub use interrupt::Interrupts;
pub use scratch::Scratch;
pub use supervise::{run, run_until, run_with_file_cap};
