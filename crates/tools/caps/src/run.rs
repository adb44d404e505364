//! A finished run.

use crate::Ending;

/// How systems and runtimes say that the disk, the memory or the processes have run out.
const SHORTAGES: [&str; 10] = [
    "no space left",
    "not enough space",
    "os error 112",
    "quota exceeded",
    "cannot allocate memory",
    "memory allocation of",
    "memoryerror",
    "out of memory",
    "resource temporarily unavailable",
    "too many open files",
];

/// What a program printed, up to the cap, and how it ended.
#[derive(Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Whether it took any of its standard input.
    pub has_read_input: bool,
}

impl Run {
    /// Whether it failed in a way that a machine short of room could cause. So could the program.
    pub fn hints_at_shortage(&self) -> bool {
        let complains = |stream: &[u8]| {
            let end = &stream[stream.len().saturating_sub(16 << 10)..];
            let said = String::from_utf8_lossy(end).to_ascii_lowercase();
            SHORTAGES.iter().any(|words| said.contains(words))
        };
        match self.ending {
            // The two codes are those of a program that could not be loaded.
            Ending::Crashed(_) | Ending::SegmentationFault | Ending::Exited(126 | 127) => true,
            Ending::Exited(1..) => complains(&self.stdout) || complains(&self.stderr),
            _ => false,
        }
    }
}
