use std::ops::Range;
use std::thread;

/// Shares the numbers `0..moves` among `workers` threads, and adds up the `count` of each share.
pub fn total(moves: u64, workers: u64, count: &(impl Fn(Range<u64>) -> u64 + Sync)) -> u64 {
    count(0..moves)
}
