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
use window::{Window, join_phrases};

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
        // Words are joined into longer names only if that gives a better reading.
        let ways = [tokens(start).collect(), join_phrases(start)];
        let readings = ways.into_iter().filter_map(|all| choose(&tables(&Window::new(start, all))));
        best = readings.min_by_key(|learnt| (learnt.rule, Reverse(learnt.size)));
        let is_sure = |best: &Learnt| best.size >= ENOUGH && best.rule <= Rule::Varying;
        if start.len() == text.len() || best.as_ref().is_some_and(is_sure) {
            break;
        }
    }
    best
}

/// The tables that are worth a look, longest first. A trace has at most a few lines for each move.
fn tables<'a>(window: &'a Window<'a>) -> Vec<Table<'a>> {
    const MOST_TABLES: usize = 4_000;
    const MOST_PER_MOVE: usize = 5;
    let mut groups = Vec::from_iter(groups::of(window));
    groups.sort_by_key(|group| Reverse(group.len()));
    let (mut tables, mut longest) = (Vec::new(), 0);
    for group in groups.into_iter().take(MOST_TABLES) {
        if MOST_PER_MOVE * group.len() < longest {
            break;
        }
        let Some(table) = Table::new(window, &group) else { continue };
        if table.size > longest && rule(&table).is_some_and(|rule| rule <= Rule::Varying) {
            longest = table.size;
        }
        tables.push(table);
    }
    tables
}

fn choose<'a>(tables: &[Table<'a>]) -> Option<Learnt> {
    let ranked = rank(tables);
    let &(rule, best) = ranked.first()?;
    let both = ranked.iter().find_map(|(_, other)| statements::take_turns(best, other));
    let chosen = both.map_or(vec![best], Vec::from);

    let draft = |index: usize| template::wording(chosen[index], index + 1 < chosen.len());
    let (wordings, reasons): (_, Vec<_>) = (0..chosen.len()).map(draft).unzip();
    let names = commonest(chosen.iter().flat_map(|table| table.names.clone()));
    let names = names.into_iter().map(String::from).collect();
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
