//! How a program ended.

use crate::{Cap, Caps};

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
                    Cap::Waiting => format!("spent {amount} asleep or waiting"),
                    Cap::Memory => format!("used more than {amount} of memory"),
                    Cap::Output => format!("was still printing after {amount} of output"),
                    Cap::Files => format!("wrote more than {amount} of files"),
                };
                let way_out = format!(" If it needs more, raise {}.", cap.flag());
                let way_out = if Caps::HAVE_FLAGS { &way_out } else { "" };
                format!("it {what}, and was stopped.{way_out}")
            }
        }
    }
}
