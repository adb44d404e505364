//! Stage 2: finds the places where two names stand in the same way, again and again.
//!
//! Any two names near each other might be a move. Those that one print statement made have the same
//! text between them, and the same words before them. So it does not matter how many share a line.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::window::{Site, WIDEST, Window};
use super::words::by_words;
use crate::cues::{is_direction, is_link};
use crate::token::{Kind, has_prefix, is_letter};

/// The most words before the second name, and the most fields before the first.
const MOST_BETWEEN: usize = 9;
/// How many tokens apart two names can be, and still stand side by side.
const CLOSE: usize = 8;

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
                // No name is in two moves.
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

/// Each name that could be paired with `first`, and a hash of what lies between the two.
///
/// Going `by_shape`, one word is as good as another, since a word in the gap may vary. With no link
/// to go by, the hash takes in which `field` of its row `first` is.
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
        // A sentence has many words to pair, but few numbers.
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Each group of at least three, as the text of its names.
    fn groups(text: &str) -> Vec<String> {
        let window = Window::plain(text);
        let names =
            |group: Vec<Site>| group.concat().iter().map(|&at| window.tokens[at].text).collect();
        of(&window).into_iter().filter(|group| group.len() > 2).map(names).collect()
    }

    #[test]
    fn moves_make_one_group_however_many_share_a_line() {
        for text in [
            "A > B\nA > C\nB > C",
            "A > B, A > C, B > C",
            "from A\nto B\nfrom A\nto C\nfrom B\nto C",
        ] {
            assert!(groups(text).contains(&"ABACBC".into()), "{text}");
        }
    }

    #[test]
    fn each_pair_of_bare_fields_is_a_group() {
        assert_eq!(groups("1,4,7\n2,5,8\n3,6,9"), ["142536", "172839", "475869"]);
    }
}
