//! How large a problem a lesson will show.

use std::f64::consts::LOG10_2;

pub use hanoi_core::MAX_DISKS;
use hanoi_text::{how_long_from_log10, with_commas};

/// The size of a demonstration, unless another is asked for.
pub const DEFAULT_DISKS: u32 = 3;
/// The limit of a demonstration that prints every move: about a million lines.
pub const MAX_PRINTED_DISKS: u32 = 20;

/// The largest argument that a lesson takes, and what that argument counts.
#[derive(Clone, Copy)]
pub enum Limit {
    Disks(u32),
    /// Something else, such as the items in a list.
    Size(u32),
}

impl Limit {
    /// Explains why `size` is too large, if it is.
    pub fn check(self, size: u32) -> Result<(), String> {
        let (Limit::Disks(most) | Limit::Size(most)) = self;
        let (asked, limit) = (with_commas(size), with_commas(most));
        Err(match self {
            _ if size <= most => return Ok(()),
            Limit::Disks(MAX_PRINTED_DISKS) if size <= MAX_DISKS => {
                let moves = match 1u128.checked_shl(size) {
                    Some(power) => with_commas(power - 1),
                    None => format!("2^{size} - 1"),
                };
                let time = how_long_from_log10(f64::from(size) * LOG10_2);
                format!(
                    "{asked} disks on three pegs take {moves} moves: about {time} at one a second. \
                     This lesson prints up to {limit} disks; `hanoi solve {size}` streams the moves."
                )
            }
            Limit::Disks(_) => {
                format!("{asked} disks is past this lesson's limit; try {limit} or fewer")
            }
            Limit::Size(_) => format!("{asked} is past this lesson's limit; try {limit} or less"),
        })
    }
}
