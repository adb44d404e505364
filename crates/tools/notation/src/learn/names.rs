//! Finds the three names that two columns share.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::pairs::Row;
use super::window::Window;

/// The most tokens in a name, as in `A - Start`.
const LONGEST: usize = 6;

/// The different names, commonest first, and otherwise in order of appearance.
pub fn commonest<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts = HashMap::new();
    for (index, name) in names.enumerate() {
        counts.entry(name).or_insert((0, index)).0 += 1;
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_unstable_by_key(|&(_, (count, first))| (Reverse(count), first));
    let mut seen = HashSet::new();
    let names = ranked.into_iter().map(|(name, _)| name);
    names.filter(|name| seen.insert(name.to_ascii_lowercase())).collect()
}

pub fn holds(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The three commonest names in some moves, as far as possible in the order start, spare, goal.
pub fn by_role(moves: &[(Option<&str>, &str)]) -> Vec<String> {
    let mut names = commonest(moves.iter().flat_map(|&(from, to)| from.into_iter().chain([to])));
    names.truncate(3);
    let is = |name: &str, other: Option<&str>| other.is_some_and(|other| holds(&[other], name));
    let (start, goal) = (moves.first().and_then(|first| first.0), moves.last().map(|last| last.1));
    names.sort_by_key(|name| (!is(name, start), is(name, goal)));
    names.into_iter().map(String::from).collect()
}

/// Takes off what all the names in a column start and end with, as the `to` of `Ato` and `Bto`.
pub fn strip_affixes<'a>(rows: &mut [Row<'a>], side: usize) -> [&'a str; 2] {
    let names = commonest(rows.iter().map(|row| row.names[side]));
    let &[first, _, ..] = &names[..] else { return ["", ""] };
    let cuts = || first.char_indices().map(|(at, _)| at);
    let prefix = (cuts().map(|at| &first[..at]))
        .rfind(|prefix| {
            names.iter().all(|name| name.len() > prefix.len() && name.starts_with(prefix))
        })
        .unwrap_or("");
    let fits = |name: &str, suffix: &str| {
        name.len() > prefix.len() + suffix.len() && name.ends_with(suffix)
    };
    let suffix = (cuts().map(|at| &first[at..]))
        .find(|suffix| names.iter().all(|name| fits(name, suffix)))
        .unwrap_or("");
    for row in rows {
        let name = row.names[side];
        row.names[side] = name.get(prefix.len()..name.len() - suffix.len()).unwrap_or(name);
    }
    [prefix, suffix]
}

/// Widens each name, away from the gap, to the longest phrase that also occurs on the other side.
pub fn widen<'a>(window: &Window<'a>, rows: &mut [Row<'a>]) {
    let starts = |row: &Row| {
        window.lines[row.first].start.max(row.first.saturating_sub(LONGEST - 1))..=row.first
    };
    let ends = |row: &Row| row.second + 1..=window.lines[row.second].end.min(row.second + LONGEST);
    let before = |row: &Row, start| window.slice(start..row.first + 1);
    let after = |row: &Row, end| window.slice(row.second..end);
    let firsts: HashSet<&str> =
        rows.iter().flat_map(|row| starts(row).map(|at| before(row, at))).collect();
    let seconds: HashSet<&str> =
        rows.iter().flat_map(|row| ends(row).map(|at| after(row, at))).collect();
    let start = |row: &Row| starts(row).find(|&at| seconds.contains(before(row, at)));
    let end = |row: &Row| ends(row).rfind(|&at| firsts.contains(after(row, at)));
    // In a short list a name may be on one side only, and is then taken to be as long as the others.
    let Some(usual) = rows.iter().find_map(|row| Some(row.first - start(row)?)) else { return };
    for row in rows {
        row.start = start(row).unwrap_or(row.first.saturating_sub(usual).max(*starts(row).start()));
        row.end = end(row).unwrap_or((row.second + usual + 1).min(*ends(row).end()));
        row.names = [before(row, row.start), after(row, row.end)];
    }
}
