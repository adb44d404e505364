//! Stage 2: finds the places where two names stand in the same way, again and again.
//!
//! Any two names near each other might be a move. Those that one print statement made have the same
//! text between them, and the same words before them. So it does not matter how many share a line.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::window::Window;
use crate::cues::{Cue, is_direction, is_link};

use crate::token::{Kind, has_prefix, is_letter, is_like_disks};

/// The most tokens before, between or after the two names of a move.
pub const WIDEST: usize = 32;
/// The most words before the second name, and the most fields before the first.
const MOST_BETWEEN: usize = 9;
/// How many tokens apart two names can be, and still stand side by side.
const CLOSE: usize = 8;

/// Where two names are in the window.
pub type Site = [usize; 2];

/// Each group of sites that one print statement could have made.
pub fn of(window: &Window) -> BTreeSet<Vec<Site>> {
    let mut by_gap: BTreeMap<u64, Vec<Site>> = BTreeMap::new();
    let fields = fields(window);
    for first in (0..window.tokens.len())
        .filter(|&first| window.could_be_name(first) && fields[first] <= MOST_BETWEEN)
    {
        for by_shape in [false, true] {
            for (second, gap) in gaps(window, first, fields[first], by_shape) {
                let sites = by_gap.entry(gap).or_default();
                sites.pop_if(|last| last[1] >= first);
                sites.push([first, second]);
            }
        }
    }
    let distinct: BTreeSet<Vec<Site>> = by_gap.into_values().collect();
    // Nothing but a cue could show that two names far apart, and seldom so, are a move.
    let is_likely = |sites: &Vec<Site>| {
        let [first, second] = sites[0];
        let mut cues = window.cues[first.saturating_sub(2)..second].iter();
        sites.len() > 2 || second - first <= CLOSE || cues.any(|&cue| is_direction(cue))
    };
    let groups =
        distinct.iter().filter(|sites| is_likely(sites)).flat_map(|sites| by_words(window, sites));
    groups.filter(is_likely).collect()
}

/// Each name that could be paired with `first`, and a hash of what lies between the two. Going
/// `by_shape`, one word is as good as another.
fn gaps(window: &Window, first: usize, field: usize, by_shape: bool) -> Vec<(usize, u64)> {
    let Window { tokens, cues, .. } = window;
    let kind = |index: usize| {
        (tokens[index].kind, has_prefix(tokens, index), !by_shape && is_letter(tokens[index].text))
    };
    let (mut found, mut gap, mut has_link) = (Vec::new(), DefaultHasher::new(), false);
    let cues_from_start = &cues[window.lines[first].tokens.start..first];
    // A move may take several lines only if it says which part is which.
    let may_span_lines = cues_from_start.iter().rev().take(WIDEST).any(|&cue| is_direction(cue));
    for (second, token) in tokens.iter().enumerate().skip(first + 1).take(WIDEST) {
        let starts_line = window.lines[second].tokens.start == second;
        if token.kind == Kind::Stack || starts_line && !may_span_lines {
            break;
        }
        (starts_line, window.follows_space(second)).hash(&mut gap);
        if window.could_be_name(second) && (found.len() <= MOST_BETWEEN || token.is_number()) {
            let mut whole = gap.clone();
            (by_shape, kind(first), kind(second), if has_link { 0 } else { field })
                .hash(&mut whole);
            found.push((second, whole.finish()));
        }
        has_link |= is_link(cues[second]);
        let is_kept = token.is_word() && !by_shape || is_link(cues[second]);
        if is_kept { token.text } else { token.shape() }.hash(&mut gap);
    }
    found
}

/// For each name, how many fields like it come before it: 0, 1 and 2 in `1,3,2,`.
fn fields(window: &Window) -> Vec<usize> {
    let tokens = &window.tokens;
    let names: Vec<usize> = (0..tokens.len()).filter(|&index| tokens[index].is_name()).collect();
    let separator = |one: usize, next: usize| {
        (window.text[tokens[one].end()..tokens[next].at].trim(), window.follows_space(next))
    };
    let mut fields = vec![0; tokens.len()];
    for three in names.windows(3) {
        let [last, this, next] = [three[0], three[1], three[2]];
        if window.share_line(last, this)
            && tokens[last].kind == tokens[this].kind
            && separator(last, this) == separator(this, next)
        {
            fields[this] = fields[last] + 1;
        }
    }
    fields
}

/// The tokens before one of `sites`, back to the last site or to the start of the line.
fn lead(window: &Window, sites: &[Site], row: usize) -> Range<usize> {
    let (first, after_last) = (sites[row][0], sites[..row].last().map_or(0, |last| last[1] + 1));
    window.lines[first].tokens.start.max(after_last).max(first.saturating_sub(WIDEST))..first
}

/// Sorts `sites` by their words, which sets titles and traces apart from the moves.
fn by_words(window: &Window, sites: &[Site]) -> Vec<Vec<Site>> {
    let Window { tokens, lines, cues, .. } = window;
    // The third peg and a remark in brackets change from move to move.
    let is_wording = |&index: &usize| {
        let word = tokens[index];
        let is_aside =
            index > 0 && (tokens[index - 1].text == "(" || cues[index - 1] == Some(Cue::Via));
        word.is_word() && !is_letter(word.text) && !is_aside
    };
    let words = |row: usize| {
        let words =
            lead(window, sites, row).chain(sites[row][0] + 1..sites[row][1]).filter(is_wording);
        words.map(|index| tokens[index].text).collect::<String>().to_lowercase()
    };
    let words: Vec<String> = (0..sites.len()).map(words).collect();
    let is_untitled = |&row: &usize| !lines[sites[row][0]].is_title;
    let rest_of_line = |row: usize| lines[sites[row][1]].tokens.end - sites[row][1];

    let mut alike: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    (0..sites.len()).for_each(|row| alike.entry(&words[row]).or_default().push(row));
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for rows in alike.values() {
        // A prompt may run into the first move.
        let is_first_move = |above: &usize| {
            rows.iter().take(2).all(|&row| window.share_line(sites[*above][1], sites[row][0]))
                || words[*above].ends_with(&words[rows[0]])
                    && rest_of_line(*above) == rest_of_line(rows[0])
                    && is_untitled(above)
        };
        let above = (0..rows[0]).rev().take(2).find(is_first_move);
        groups.extend(above.map(|above| [&[above], &rows[..]].concat()));
        groups.push(rows.clone());
    }
    // One statement can vary in its words too, if it spells out the disk or the move's number.
    let untitled: Vec<usize> = (0..sites.len()).filter(is_untitled).collect();
    let spelt: Vec<&String> = untitled.iter().map(|&row| &words[row]).collect();
    let kinds = spelt.iter().skip(1).collect::<BTreeSet<_>>().len();
    let lengths: BTreeSet<_> =
        untitled.iter().skip(1).map(|&row| lead(window, sites, row).len()).collect();
    if spelt.len() > 4
        && lengths.len() == 1
        && (kinds > 2 && is_like_disks(&spelt) || kinds + 1 == spelt.len())
    {
        groups.push(untitled);
    }
    groups.iter().map(|rows| rows.iter().map(|&row| sites[row]).collect()).collect()
}
