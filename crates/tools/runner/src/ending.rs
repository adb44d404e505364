//! How a program ended.

#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use crate::{Cap, Caps};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It exited by itself with this code: 0 for success.
    Exited(i32),
    /// It failed, and its runtime said that the stack ran out.
    StackOverflow,
    /// It made a bad memory access. This is all that C and C++ say of a stack overflow.
    SegmentationFault,
    /// The system ended it in some other way, described here: `signal: 6 (SIGABRT)`.
    Crashed(String),
    /// We stopped it at a cap.
    Capped(Cap),
    /// We stopped it because the caller cancelled, or the user pressed Ctrl-C.
    Cancelled,
}

impl Ending {
    /// What happened, as sentences that can follow a colon.
    pub fn describe(&self, caps: &Caps) -> String {
        match self {
            Ending::Exited(code) => format!("it ended with exit code {code}, and not with 0."),
            Ending::StackOverflow => "its stack overflowed.".into(),
            Ending::SegmentationFault => "it crashed with a segmentation fault.".into(),
            Ending::Crashed(how) => format!("it crashed ({how})."),
            Ending::Cancelled => "it was interrupted.".into(),
            &Ending::Capped(cap) => {
                let amount = caps.amount(cap);
                let what = match cap {
                    Cap::Time => format!("was still running after {amount} of processor time"),
                    Cap::Waiting => format!("hung, doing nothing for {amount}"),
                    Cap::Memory => format!("used more than {amount} of memory"),
                    Cap::Output => format!("was still printing after {amount} of output"),
                    Cap::Files => format!("wrote more than {amount} of files"),
                };
                format!("it {what}, and was stopped. If it needs more, raise {}.", cap.flag())
            }
        }
    }

    pub(crate) fn of(status: ExitStatus, stderr: &[u8]) -> Ending {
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
                Ending::Capped(Cap::Files)
            }
            _ if is_segmentation_fault(status) => Ending::SegmentationFault,
            // Windows reports a crash as an exit code with its top bit set.
            Some(code @ 1..) => Ending::Exited(code),
            _ => Ending::Crashed(status.to_string()),
        }
    }
}

#[cfg(unix)]
fn is_segmentation_fault(status: ExitStatus) -> bool {
    status.signal() == Some(signal_hook::consts::SIGSEGV)
}

#[cfg(windows)]
fn is_segmentation_fault(status: ExitStatus) -> bool {
    const ACCESS_VIOLATION: u32 = 0xC000_0005;
    status.code().is_some_and(|code| code as u32 == ACCESS_VIOLATION)
}
