//! Words for a run that did not end well.

use hanoi_notation::tidy;
use hanoi_runner::{Caps, Ending, Run};
use hanoi_text::quote;

const NO_BASE_CASE: &str = "A recursion can do that if it misses its base case, or if it reaches \
                            the base case and does not return.";
/// What Python, Java and JavaScript say when they read past the end of the input.
const NO_MORE_INPUT: [&str; 4] = [
    "EOFError",
    "NoSuchElementException: No line found",
    "NoSuchElementException\n\tat java.base/java.util.Scanner",
    "ERR_USE_AFTER_CLOSE",
];
/// What C# says when it waits for a key, and there is no keyboard.
const NO_KEYBOARD: &str = "Cannot read keys";
/// What Rust says when the number of disks would go below 0.
const BELOW_ZERO: &str = "attempt to subtract with overflow";
/// The line of a crash that holds its message has one of these words.
const ALARMS: [&str; 4] = ["error", "exception", "panic", "overflow"];

/// What happened, as sentences that can follow a colon.
pub fn describe(run: &Run, caps: &Caps) -> String {
    let (what, said) = (run.ending.describe(caps), tidy(&run.stderr));
    let ran_dry = run.has_read_input && NO_MORE_INPUT.iter().any(|words| said.contains(words));
    match run.ending {
        Ending::StackOverflow | Ending::SegmentationFault => format!("{what} {NO_BASE_CASE}"),
        Ending::Capped(_) | Ending::Cancelled => what,
        _ if ran_dry || said.contains(NO_KEYBOARD) => {
            "it asked for more input. It is given only the number of disks, so take out any other \
             question or pause."
                .into()
        }
        _ if said.contains(BELOW_ZERO) => format!("it counted below 0. {NO_BASE_CASE}"),
        _ => what,
    }
}

/// Paragraphs that quote the run: what it was stuck on, and the message of its crash.
pub fn evidence(run: &Run) -> Vec<String> {
    let is_capped = matches!(run.ending, Ending::Capped(_));
    let stuck = is_capped.then(|| repeated(&run.stdout)).flatten();
    let stuck = stuck.map(|text| format!("It printed this again and again:\n{}", quote(&text, 3)));
    let said = message(&tidy(&run.stderr));
    let said =
        said.map(|text| format!("On standard error, it said:\n{}", quote(&text, usize::MAX)));
    stuck.into_iter().chain(said).collect()
}

/// The message of a crash, with the lines around it that say where. Python puts it below the
/// frames and Java above them, but every runtime indents its frames and not its message.
fn message(stderr: &str) -> Option<String> {
    const ABOVE: usize = 3;
    const BELOW: usize = 1;
    let lines: Vec<&str> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
    let is_flush = |line: &&str| !line.starts_with([' ', '\t']);
    let is_alarm = |line: &&str| ALARMS.iter().any(|word| line.to_lowercase().contains(word));
    let at = (lines.iter().rposition(|line| is_flush(line) && is_alarm(line)))
        .or_else(|| lines.iter().rposition(is_flush))
        .or(lines.len().checked_sub(1))?;
    Some(lines[at.saturating_sub(ABOVE)..lines.len().min(at + 1 + BELOW)].join("\n"))
}

/// The shortest text that the output ends by repeating many times.
fn repeated(output: &[u8]) -> Option<String> {
    const LONGEST: usize = 4096;
    const TIMES: usize = 20;
    let repeating = |period: usize| {
        let pairs = output.iter().rev().zip(output.iter().rev().skip(period));
        period + pairs.take_while(|(later, earlier)| later == earlier).count()
    };
    let mut runs = (1..=LONGEST).map(|period| (period, repeating(period)));
    // One long line may repeat its own words, so the repeats must fill most of the output.
    let (period, length) =
        runs.find(|&(period, length)| length >= period * TIMES && length > output.len() / 2)?;
    let twice = &output[output.len() - length..][..2 * period];
    let start = twice[..period].iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    Some(tidy(&twice[start..start + period]).trim().into()).filter(|text: &String| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_message_is_found_above_or_below_the_frames() {
        let frames = "    at frame (tower.js:1)\n".repeat(9);
        for (above, words, below) in [
            (format!("Traceback:\n{frames}"), "KeyError: 'D'", String::new()),
            (String::new(), "Exception in thread \"main\" Full", frames.clone()),
            ("a.js:3\n  x\n  ^\n\n".into(), "TypeError: x", format!("{frames}\nNode.js v20")),
            (
                "thread 'main' panicked at a.rs:2:5:\n".into(),
                "empty peg",
                format!("stack:\n{frames}"),
            ),
            ("debug\n".repeat(9), "too many disks", frames.clone()),
        ] {
            let message = message(&format!("{above}{words}\n{below}")).unwrap();
            assert!(message.contains(words) && message.lines().count() <= 5, "{message}");
        }
        assert_eq!(message("\n"), None);
    }

    #[test]
    fn what_repeats_is_found_with_or_without_line_breaks() {
        let of = |text: String| repeated(&text.as_bytes()[..text.len() - 3]);
        assert_eq!(of(format!("Hi\n{}", "No.\nAgain?\n".repeat(99))).unwrap(), "No.\nAgain?");
        assert_eq!(of(format!("Hi\n{}", "Disks? ".repeat(99))).unwrap(), "Disks?");
        assert_eq!(of((0..999).map(|turn| format!("turn {turn}\n")).collect()), None);
    }
}
