//! Text for people and from people: words, numbers, tables and suggestions.
//!
//! Internal to the `hanoi` program: anything here may change in any release.

#[cfg(feature = "decode")]
mod decode;
mod foreign;
mod layout;
mod number;
mod suggest;
mod time;
mod words;

#[cfg(feature = "decode")]
pub use decode::{Decoder, decode};
pub use foreign::{excerpt, printable, printable_lines, quote};
pub use layout::{SCREEN_WIDTH, table, wrap, wrap_to};
pub use number::{digits, parse_count, with_commas};
pub use suggest::{did_you_mean, slug};
pub use time::{how_long, how_long_from_log10};
pub use words::{capitalise, plural};
