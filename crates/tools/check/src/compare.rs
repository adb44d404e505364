//! Compares two outputs: move by move if both are lists, and otherwise as text.

mod moves;
mod side;

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use hanoi_notation::Error;
use hanoi_text::printable_lines;
use similar::TextDiff;

pub use moves::Comparison;
pub use side::Side;

/// After this, the text diff settles for one that is longer than it need be.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn compare(mut sides: [Side; 2]) -> Result<Comparison> {
    let (name, error) = match moves::compare(&mut sides) {
        Ok(comparison) => return Ok(comparison),
        Err(unreadable) => unreadable,
    };
    let note = match error {
        _ if error.is_no_moves() => Some(format!("{name} has no moves; comparing the text.")),
        Error::BadMove { line, .. } => {
            Some(format!("Line {line} of {name} is not a move on three pegs; comparing the text."))
        }
        Error::SeveralLists { .. } => {
            Some(format!("{name} has several lists; comparing the text."))
        }
        Error::Lookalike { .. } | Error::NoDestination { .. } | Error::BadTowers { .. }
            if have_same_text(&sides) =>
        {
            None
        }
        Error::Lookalike { line, text } => bail!(
            "line {line} of {name}, \"{text}\", might be a move, but is not worded like the \
             others; correct it or remove it"
        ),
        _ => bail!("cannot read {name}: {error}"),
    };
    let [a, b] = &sides;
    let (old, new) = (a.text()?, b.text()?);
    let text = if old == new {
        ensure!(
            !old.contains(char::REPLACEMENT_CHARACTER),
            "{} and {} are not UTF-8, and may differ in characters that could not be read; save \
             them as UTF-8",
            a.name,
            b.name
        );
        format!("Same: {} and {} have the same text.", a.name, b.name)
    } else {
        let diff = TextDiff::configure().timeout(PATIENCE).diff_lines(&old, &new);
        let diff = diff.unified_diff().header(&a.name, &b.name).to_string();
        printable_lines(diff.strip_suffix('\n').unwrap_or(&diff))
    };
    Ok(Comparison { are_same: old == new, text, note })
}

fn have_same_text([a, b]: &[Side; 2]) -> bool {
    matches!((a.text(), b.text()), (Ok(a), Ok(b)) if a == b)
}
