//! Stage 2, second half: sorts sites that have the same gap by the words of their lines.
//!
//! `Moving 3 disks from A to C` and `Move disk 1 from A to B` have the same gap, `to`. Their words
//! show that two print statements made them.

use std::collections::BTreeMap;

use super::window::{Site, WIDEST, Window};
use crate::cues::Cue;
use crate::token::is_letter;

/// One site, as far as its wording goes.
struct Row {
    site: Site,
    /// The words before it and within it, run together.
    words: String,
    /// How many tokens follow it on its line.
    rest: usize,
    is_title: bool,
}

/// The groups of `sites` that one statement could have printed. A site may be in several.
pub fn by_words(window: &Window, sites: &[Site]) -> Vec<Vec<Site>> {
    let rows: Vec<Row> = (0..sites.len()).map(|index| Row::new(window, sites, index)).collect();
    let mut alike: BTreeMap<&str, Vec<&Row>> = BTreeMap::new();
    rows.iter().for_each(|row| alike.entry(&row.words).or_default().push(row));

    let mut groups = Vec::new();
    for group in alike.into_values() {
        if let Some(first) = first_move(window, &rows, &group) {
            groups.push([&[first], &group[..]].concat());
        }
        groups.push(group);
    }
    groups.iter().map(|group| group.iter().map(|row| row.site).collect()).collect()
}

/// A row just above `group` that belongs to it, though a prompt has changed its words.
fn first_move<'r>(window: &Window, rows: &'r [Row], group: &[&Row]) -> Option<&'r Row> {
    let next = group[0];
    let is_first = |row: &&Row| {
        let opens_their_line =
            group.iter().take(2).all(|other| window.share_line(row.site[1], other.site[0]));
        let has_same_wording = row.words.ends_with(&next.words);
        opens_their_line || has_same_wording && row.rest == next.rest && !row.is_title
    };
    // A title may stand between the prompt and the second move.
    let above = &rows[..rows.partition_point(|row| row.site < next.site)];
    above.iter().rev().take(2).find(is_first)
}

impl Row {
    fn new(window: &Window, sites: &[Site], index: usize) -> Self {
        let site @ [first, second] = sites[index];
        // A lead goes back to the last site, or to the start of its line.
        let after_last = sites[..index].last().map_or(0, |last| last[1] + 1);
        let start = window.lines[first].tokens.start.max(after_last);
        let lead = start.max(first.saturating_sub(WIDEST))..first;
        // The third peg changes from move to move, and so does a remark in brackets.
        let is_aside =
            |at: usize| window.tokens[at].text == "(" || window.cues[at] == Some(Cue::Via);
        let is_wording = |&at: &usize| {
            let word = window.tokens[at];
            word.is_word() && !is_letter(word.text) && !at.checked_sub(1).is_some_and(is_aside)
        };
        let words = lead.chain(first + 1..second).filter(is_wording);
        Row {
            site,
            words: words.map(|at| window.tokens[at].text.to_lowercase()).collect(),
            rest: window.lines[second].tokens.end - second,
            is_title: window.lines[first].is_title,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines of each group, where every line has one `A > C`.
    fn lines(text: &str) -> Vec<Vec<usize>> {
        let window = Window::plain(text);
        let sites = window.sites_around(">");
        let line = |site: &Site| 1 + sites.iter().position(|other| other == site).unwrap();
        by_words(&window, &sites).iter().map(|group| group.iter().map(line).collect()).collect()
    }

    #[test]
    fn a_title_is_set_apart() {
        assert_eq!(lines("Goal A > C\nGo A > C\nGo A > C"), [vec![2, 3], vec![1]]);
    }

    #[test]
    fn a_prompt_may_come_before_the_first_move() {
        assert!(lines("Size? Go A > C\nGo A > C\nGo A > C").contains(&vec![1, 2, 3]));
    }
}
