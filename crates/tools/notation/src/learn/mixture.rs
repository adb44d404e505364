//! Notices when rows come from two print statements, of which only one may make moves.

use std::collections::HashMap;

use hanoi_text::excerpt;

use super::context::Draft;
use super::names::holds;
use super::pairs::Row;
use super::window::Window;
use crate::Error;
use crate::wording::Part;

/// `Moving 3 disks from A to C` and `Move disk 3 from A to C` agree around their pegs, and shape
/// cannot say which is the trace of a call. Only a base case may have words of its own, and it
/// makes every other move.
pub fn refuse(window: &Window, draft: &Draft, names: &[&str]) -> Result<(), Error> {
    let opens_alike = draft.is_whole && draft.parts[0].1 != Part::Any;
    if opens_alike || draft.is_free {
        return Ok(());
    }
    let rows = &draft.rows;
    let mut kinds: HashMap<Vec<&str>, Vec<usize>> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        let lead = window.words_before(row.start).filter(|word| !holds(names, word));
        kinds.entry(lead.collect()).or_default().push(index);
    }
    // Titles and totals do not come again among the moves.
    let is_inner = |index: &usize| (1..rows.len() - 1).contains(index);
    let mut kinds: Vec<_> =
        kinds.into_values().filter(|kind| kind.len() > 1 && kind.iter().any(is_inner)).collect();
    kinds.sort_unstable();
    let is_echo = |pair: &[Row]| pair[0].names == pair[1].names;
    let is_base_case = |kind: &Vec<usize>| {
        kind.windows(2).all(|pair| pair[1] - pair[0] == 2)
            && kinds.iter().all(|other| other.len() <= kind.len())
            && !rows[kind[0]..].chunks_exact(2).all(is_echo)
    };
    if kinds.len() < 2 || kinds.iter().any(is_base_case) {
        return Ok(());
    }
    let start = rows[kinds[0][0]].start;
    let line = window.text[..window.tokens[start].at].matches('\n').count() as u64 + 1;
    Err(Error::Lookalike { line, text: excerpt(window.slice(window.lines[start].clone())) })
}
