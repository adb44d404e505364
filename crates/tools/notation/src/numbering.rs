//! How a list numbers its disks.

use crate::options::Options;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    FromOne,
    FromZero,
    /// The numbers grow as the disks shrink.
    Downwards {
        smallest: u32,
    },
}

impl Numbering {
    /// The smallest disk moves first and most often, so its number tells.
    pub fn of(numbers: &[u32], options: &Options) -> Numbering {
        let Some(&first) = numbers.first() else { return Numbering::FromOne };
        let times = |number| numbers.iter().filter(|&&other| other == number).count();
        let is_smallest = numbers.len() > 2 && 2 * times(first) >= numbers.len();
        let fits_tower =
            options.disks.is_none_or(|disks| first == disks || first == disks.wrapping_sub(1));
        let (least, most) = (numbers.iter().min(), numbers.iter().max());
        if options.start.is_some() {
            if least == Some(&0) { Numbering::FromZero } else { Numbering::FromOne }
        } else if is_smallest && most == Some(&first) && least < most && fits_tower {
            Numbering::Downwards { smallest: first }
        } else if 2 * times(0) >= numbers.len() {
            Numbering::FromZero
        } else {
            Numbering::FromOne
        }
    }

    /// The same numbering in a tower of `disks`, when this one is of `tower`.
    pub fn resized(self, tower: u32, disks: u32) -> Numbering {
        match self {
            Numbering::Downwards { smallest } => {
                Numbering::Downwards { smallest: (smallest + disks).saturating_sub(tower) }
            }
            _ => self,
        }
    }

    /// Our number for the disk that the list calls `number`.
    #[inline]
    pub fn disk(self, number: u32) -> u32 {
        match self {
            Numbering::FromOne => number,
            Numbering::FromZero => number.saturating_add(1),
            Numbering::Downwards { smallest } => smallest.saturating_add(1).saturating_sub(number),
        }
    }
}
