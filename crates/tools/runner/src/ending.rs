//! Tells how a program ended from its exit status.

#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use crate::Ending;

/// What Rust, Go, .NET, Python, Java, JavaScript and Ruby say when the stack runs out.
const STACK_OVERFLOWS: [&str; 6] = [
    "stack overflow",
    "overflowed its stack",
    "recursionerror",
    "stackoverflow",
    "maximum call stack size exceeded",
    "stack level too deep",
];
const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;

pub fn of(status: ExitStatus, stderr: &[u8]) -> Ending {
    let says_overflow = || {
        let said = String::from_utf8_lossy(stderr).to_ascii_lowercase();
        STACK_OVERFLOWS.iter().any(|words| said.contains(words))
    };
    match status.code() {
        Some(0) => Ending::Exited(0),
        Some(code) if code as u32 == WINDOWS_STACK_OVERFLOW => Ending::StackOverflow,
        _ if says_overflow() => Ending::StackOverflow,
        #[cfg(unix)]
        _ if status.signal() == Some(signal_hook::consts::SIGXFSZ) => {
            Ending::Capped(crate::Cap::Files)
        }
        _ if is_segmentation_fault(status) => Ending::SegmentationFault,
        // Windows reports a crash as an exit code with its top bit set.
        Some(code @ 1..) => Ending::Exited(code),
        _ => Ending::Crashed(status.to_string()),
    }
}

#[cfg(unix)]
fn is_segmentation_fault(status: ExitStatus) -> bool {
    status.signal() == Some(signal_hook::consts::SIGSEGV)
}

#[cfg(not(unix))]
fn is_segmentation_fault(status: ExitStatus) -> bool {
    const ACCESS_VIOLATION: u32 = 0xC000_0005;
    status.code().is_some_and(|code| code as u32 == ACCESS_VIOLATION)
}
