//! Reading with a limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// The most bytes in a program or an answer: a hundred times any reference solution.
pub const MAX_SOURCE: usize = 256 << 10;

/// Reads to the end, or fails with [`ErrorKind::FileTooLarge`] if that is past `limit` bytes.
pub fn read_at_most(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        let limit = hanoi_text::with_commas(limit >> 10);
        let reason = format!("it is too large: the limit is {limit} KB");
        return Err(io::Error::new(ErrorKind::FileTooLarge, reason));
    }
    Ok(bytes)
}

pub fn read_source(path: &Path) -> io::Result<Vec<u8>> {
    read_at_most(File::open(path)?, MAX_SOURCE)
}
