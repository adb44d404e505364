//! Works out how a list is worded, from the start of its text: stages 1 to 3.

mod affixes;
mod decoys;
mod disks;
mod evidence;
mod groups;
mod rivals;
mod rows;
mod rules;
mod statements;
mod table;
mod template;
mod ties;
mod window;
mod words;

use std::cmp::Reverse;

use crate::token::{commonest, tokens};
use crate::wording::Wording;
pub use rules::Rule;
use rules::{rank, rule};
use table::Table;
use window::{Joining, Window};

/// A small window is quicker, and is enough unless the moves start late or lie far apart.
const WINDOW_TOKENS: [usize; 3] = [600, 4_000, 48_000];
/// So many moves leave no doubt.
const ENOUGH: usize = 24;

/// How one program prints its moves.
#[derive(Clone, Debug)]
pub struct Learnt {
    /// Two if the base case has a print statement of its own.
    pub wordings: Vec<Wording>,
    /// Up to three.
    pub names: Vec<String>,
    /// What a number does that is therefore not a disk's: "counts up".
    pub not_a_disk: Option<&'static str>,
    pub rule: Rule,
    /// How many moves it was learnt from.
    pub size: usize,
}

pub fn learn(text: &str) -> Option<Learnt> {
    let mut best = None;
    for most in WINDOW_TOKENS {
        let start = tokens(text).nth(most).map_or(text, |next| &text[..next.at]);
        let ways = [Joining::Never, Joining::Always, Joining::OneSided];
        let mut windows = Vec::from(ways.map(|joining| Window::new(start, joining)));
        windows.dedup_by_key(|window| window.tokens.len());
        best = choose(&tables(&windows));
        let is_sure = |best: &Learnt| best.size >= ENOUGH && best.rule <= Rule::Varying;
        if start.len() == text.len() || best.as_ref().is_some_and(is_sure) {
            break;
        }
    }
    best
}

/// The tables that are worth a look, longest first. A trace has at most a few lines for each move.
fn tables<'a>(windows: &'a [Window<'a>]) -> Vec<Table<'a>> {
    const MOST_TABLES: usize = 4_000;
    const MOST_PER_MOVE: usize = 5;
    let with_window = |window| groups::of(window).into_iter().map(move |group| (window, group));
    let mut groups: Vec<_> = windows.iter().flat_map(with_window).collect();
    groups.sort_by_key(|(_, group)| Reverse(group.len()));
    let (mut tables, mut longest) = (Vec::new(), 0);
    for (window, group) in groups.into_iter().take(MOST_TABLES) {
        if MOST_PER_MOVE * group.len() < longest {
            break;
        }
        let Some(table) = Table::new(window, &group) else { continue };
        if table.size > longest && rule(&table, &[]).is_some_and(|rule| rule <= Rule::Varying) {
            longest = table.size;
        }
        tables.push(table);
    }
    tables
}

fn choose<'a>(tables: &[Table<'a>]) -> Option<Learnt> {
    // Even a title, which is a poor move, says what the pegs are called.
    let names_pegs = |(_, table): &(Rule, &Table)| table.names.len() > 1 && table.has_link();
    let linked = rank(tables, &[]).into_iter().filter(names_pegs);
    // A long table or a title knows those names better than one stray row does.
    let known =
        linked.min_by_key(|&(rule, _)| rule >= Rule::FewMarked && rule != Rule::FewLikeTitles);
    let ranked = rank(tables, known.map_or(&[], |(_, table)| &table.names));
    let &(rule, best) = ranked.first()?;
    let others = || ranked.iter().map(|&(_, table)| table);
    let both = others().find_map(|other| statements::take_turns(best, other));
    let chosen = both.map_or(vec![best], Vec::from);

    let draft = |index: usize| template::wording(chosen[index], index + 1 < chosen.len());
    let (wordings, reasons): (_, Vec<_>) = (0..chosen.len()).map(draft).unzip();
    let names = commonest(chosen.iter().flat_map(|table| table.names.clone()));
    // A short list may leave its third peg to a title.
    let titles = others().filter(|other| other.has_from() && other.has_link());
    let titles = titles.filter(|other| other.names.len() == 2 && !best.shares_line(other));
    let mut all = titles.map(|title| commonest([&names[..], &title.names].concat()));
    let all = all.find(|all| names.len() == 2 && all.len() == 3);
    let names = all.as_ref().unwrap_or(&names).iter().map(|name| name.to_string()).collect();
    let size = chosen.iter().map(|table| table.size).sum();
    Some(Learnt { wordings, names, not_a_disk: reasons[0], rule, size })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_evidence_has_its_rule() {
        for (text, rule) in [
            ("from 1 to 3\nfrom 1 to 3\nfrom 1 to 3", Some(Rule::Marked)),
            ("oak > elm\noak > ash\nelm > ash", Some(Rule::Marked)),
            ("1 1 2\n2 1 3\n1 2 3", Some(Rule::Varying)),
            ("go A B C\ngo A C B\ngo B C A\ngo C A B", Some(Rule::VaryingWithThird)),
            ("A C\nA C\nA C", Some(Rule::Alone)),
            ("disk 1 to B\ndisk 2 to C\ndisk 1 to C", Some(Rule::Destinations)),
            ("Hanoi from A to C\nA > C", Some(Rule::FewMarked)),
            ("1 + 2 = 3", None),
            ("Taking 3 disks from A to C", None),
            ("from start to finish", None),
        ] {
            assert_eq!(learn(text).map(|learnt| learnt.rule), rule, "{text}");
        }
    }
}
