//! Words for a run that did not end well.

use hanoi_notation::tidy;
use hanoi_runner::{Cap, Caps, Ending, Run};

const NO_BASE_CASE: &str = "A recursion that never reaches its base case does that";

/// What happened, as sentences that can follow a colon.
pub fn describe(ending: &Ending, caps: &Caps) -> String {
    match ending {
        Ending::Exited(code) => format!("it ended with exit code {code}, and not with 0."),
        Ending::StackOverflow => format!("its stack overflowed. {NO_BASE_CASE}."),
        Ending::SegmentationFault => {
            format!(
                "it crashed with a segmentation fault. {NO_BASE_CASE}, by overflowing the stack."
            )
        }
        Ending::Crashed(how) => format!("it crashed ({how})."),
        Ending::Cancelled => "it was interrupted.".into(),
        &Ending::Capped(cap) => {
            let amount = caps.amount(cap);
            let what = match cap {
                Cap::Time => format!("was still running after {amount} of processor time"),
                Cap::Waiting => format!("hung, doing nothing for {amount}"),
                Cap::Memory => format!("used more than {amount} of memory"),
                _ => format!("was still printing after {amount} of output"),
            };
            format!("it {what}, and was stopped. If it needs more, raise {}.", cap.flag())
        }
    }
}

/// The end of its standard error, which is where a runtime explains a crash.
pub fn last_words(run: &Run) -> Option<String> {
    const LINES: usize = 5;
    const COLUMNS: usize = 200;
    let said = tidy(&run.stderr);
    let lines: Vec<&str> = said.lines().filter(|line| !line.trim().is_empty()).collect();
    let quote = |line: &&str| format!("\n    {line:.COLUMNS$}");
    let quoted: String = lines[lines.len().saturating_sub(LINES)..].iter().map(quote).collect();
    (!lines.is_empty()).then(|| format!("Its last words on standard error:{quoted}"))
}
