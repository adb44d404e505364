//! Stage 2, second half: sorts sites that have the same gap by the words of their lines.
//!
//! `Moving 3 disks from A to C` and `Move disk 1 from A to B` have the same gap, `to`. Their words
//! show that two print statements made them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::window::{Site, WIDEST, Window};
use crate::cues::{Cue, cue};
use crate::token::{Token, is_capital, is_letter, is_like_disks, is_ordinal};

/// One site, as far as its wording goes.
struct Row<'a> {
    site: Site,
    /// The tokens before it.
    lead: &'a [Token<'a>],
    /// The words before it and within it, run together, and those within it alone.
    words: String,
    gap: String,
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
    groups.extend(varied(&rows));
    groups.iter().map(|group| group.iter().map(|row| row.site).collect()).collect()
}

/// A row just above `group` that belongs to it, though a prompt has changed its words.
fn first_move<'r>(window: &Window, rows: &'r [Row], group: &[&Row]) -> Option<&'r Row<'r>> {
    let next = group[0];
    let is_first = |row: &&Row| {
        let opens_their_line =
            group.iter().take(2).all(|other| window.share_line(row.site[1], other.site[0]));
        let has_same_wording = row.words.ends_with(&next.words) || next.is_prompt_and(row);
        opens_their_line || has_same_wording && row.rest == next.rest && !row.is_title
    };
    // A title may stand between the prompt and the second move.
    let above = &rows[..rows.partition_point(|row| row.site < next.site)];
    above.iter().rev().take(2).find(is_first)
}

/// All the rows but the titles, if one statement varies its words.
fn varied<'r>(rows: &'r [Row]) -> Option<Vec<&'r Row<'r>>> {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.is_title).collect();
    // Two kinds are more likely two statements.
    let is_varied =
        |rows: &[&Row]| rows.iter().map(|row| &row.words).collect::<BTreeSet<_>>().len() > 2;
    let numbered: Vec<&Row> = rows.iter().copied().filter(|row| row.disk().is_some()).collect();
    let disks: Vec<u32> = numbered.iter().filter_map(|row| row.disk()).collect();
    // A trace gives each disk twice in a row, or more.
    let repeats = disks.windows(2).filter(|two| two[0] == two[1]).count();
    // With no second call, each disk moves once, and only the first is the base case.
    let only_rise = disks.len() > 1 && disks.is_sorted_by(|a, b| a < b);
    let are_alike = numbered
        .windows(2)
        .all(|two| two[0].gap == two[1].gap && two[0].after_from() == two[1].after_from());
    if are_alike && (only_rise || is_varied(&numbered) && 4 * repeats < disks.len()) {
        return Some(numbered);
    }
    (is_varied(rows.get(1..)?) && spell_out(&rows)).then_some(rows)
}

/// Whether rows spell out their disk or their own number: `the small one`, or `second move`.
fn spell_out(rows: &[&Row]) -> bool {
    /// Fewer rows could differ in either way by chance.
    const FEWEST: usize = 5;
    let words: Vec<&String> = rows.iter().map(|row| &row.words).collect();
    // The first may have a prompt.
    let all_differ = words[1..].iter().collect::<BTreeSet<_>>().len() == words.len() - 1;
    rows.len() >= FEWEST
        && rows[1..].iter().all(|row| row.lead.len() == rows[1].lead.len())
        && (is_like_disks(&words) || all_differ)
}

impl<'a> Row<'a> {
    fn new(window: &'a Window, sites: &[Site], index: usize) -> Self {
        let site @ [first, second] = sites[index];
        // A lead goes back to the last site, or to the start of its line.
        let after_last = sites[..index].last().map_or(0, |last| last[1] + 1);
        let start = window.lines[first].tokens.start.max(after_last);
        let lead = start.max(first.saturating_sub(WIDEST))..first;
        let words = |range: Range<usize>| {
            range.map(|at| wording_at(window, at)).collect::<String>().to_lowercase()
        };
        let gap = words(first + 1..second);
        Row {
            site,
            lead: &window.tokens[lead.clone()],
            words: words(lead) + &gap,
            gap,
            rest: window.lines[second].tokens.end - second,
            is_title: window.lines[first].is_title,
        }
    }

    /// How many tokens stand between `from` and the site.
    fn after_from(&self) -> Option<usize> {
        self.lead.iter().rev().position(|word| cue(word.text) == Some(Cue::From))
    }

    /// The number just before `from`, as in `... 3 slides from peg A`.
    fn disk(&self) -> Option<u32> {
        let mut before = self.lead.iter().rev().skip(self.after_from()? + 1).take(2);
        before.find(|token| token.is_number())?.text.parse().ok()
    }

    /// Whether it is `plain` after a prompt such as `Press Enter...`.
    fn is_prompt_and(&self, plain: &Row) -> bool {
        let prompt = &self.lead[..self.lead.len().saturating_sub(plain.lead.len())];
        self.words.ends_with(&plain.words)
            && !plain.lead.is_empty()
            && prompt.last().is_some_and(|last| !last.is_name())
    }
}

/// What the token at `index` adds to a wording. Some words change from move to move: the third peg,
/// a remark in brackets or after a dash, and the `red` of `the red disk` or `disk red from`.
fn wording_at<'a>(window: &Window<'a>, index: usize) -> &'a str {
    let Window { tokens, cues, lines, .. } = window;
    let (word, before) = (tokens[index], index.checked_sub(1));
    let is_aside = before.is_some_and(|at| tokens[at].text == "(" || cues[at] == Some(Cue::Via));
    let describes_peg =
        matches!(tokens[..index], [.., peg, dash] if is_capital(peg.text) && dash.text == "-");
    let next = cues.get(index + 1).copied().flatten();
    let before = before.filter(|at| {
        lines[index].tokens.contains(at) && tokens[*at].is_name() && window.follows_space(index)
    });
    let describes_disk = before.is_some_and(|at| {
        next == Some(Cue::Disk) || cues[at] == Some(Cue::Disk) && next == Some(Cue::From)
    });
    match word.text {
        text if !word.is_word()
            || is_letter(text)
            || is_ordinal(tokens, index)
            || is_aside
            || describes_peg =>
        {
            ""
        }
        _ if describes_disk => "*",
        text => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::window::Joining;

    /// The lines of each group, where every line has one `A > C`.
    fn lines(text: &str) -> Vec<Vec<usize>> {
        let window = Window::new(text, Joining::Never);
        let sites = window.sites_around(">");
        let line = |site: &Site| 1 + sites.iter().position(|other| other == site).unwrap();
        by_words(&window, &sites).iter().map(|group| group.iter().map(line).collect()).collect()
    }

    #[test]
    fn a_title_is_set_apart() {
        assert_eq!(lines("Goal A > C\nGo A > C\nGo A > C"), [vec![2, 3], vec![1]]);
    }

    #[test]
    fn a_prompt_may_come_before_the_first_move_or_before_all_the_others() {
        assert!(lines("Size? Go A > C\nGo A > C\nGo A > C").contains(&vec![1, 2, 3]));
        assert!(lines("Go A > C\nMore? Go A > C\nMore? Go A > C").contains(&vec![1, 2, 3]));
    }

    #[test]
    fn a_word_for_the_disk_may_change() {
        assert_eq!(lines("The red disk A > C\nThe blue disk A > C"), [[1, 2]]);
        let text = ["tiny", "small", "tiny", "big", "tiny"].map(|size| format!("{size} A > C\n"));
        assert!(lines(&text.concat()).contains(&vec![1, 2, 3, 4, 5]));
    }
}
