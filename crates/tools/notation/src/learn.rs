//! Works out how a list is worded, from the start of its text: stages 1 to 3.

mod columns;
mod disks;
mod records;
mod rules;
mod shapes;
mod statements;
mod template;

use crate::stacks;
use crate::token::{Kind, Token, tokens};
use crate::wording::Wording;
pub use columns::commonest;
use columns::{Pair, pairs};
use records::WIDEST;
pub use rules::Rule;
use rules::{rule, tie_break};
use shapes::{Extent, SAMPLE, Table};
use statements::{hides_a_statement, take_turns};

/// A small window is quicker, and is enough unless the moves start late or lie far apart.
const WINDOW_TOKENS: [usize; 2] = [3_000, 48_000];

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
        let lines = records::lines(text, most);
        let phrases = records::join_phrases(text, &lines);
        let (by_words, by_phrases) = (from_lines(text, lines), from_lines(text, phrases));
        let reads_more = |learnt: &Learnt| {
            by_words.as_ref().is_none_or(|other| {
                let has_phrase =
                    learnt.names.iter().any(|name| (2..=3).contains(&tokens(name).count()));
                has_phrase
                    && learnt.size + usize::from(learnt.names.len() == 3) > other.size
                    && learnt.rule <= other.rule.max(Rule::Varying)
            })
        };
        best = by_phrases.filter(reads_more).or(by_words);
        let is_whole = tokens(text).nth(most).is_none();
        if is_whole
            || best.as_ref().is_some_and(|best| best.size >= SAMPLE && best.rule <= Rule::Varying)
        {
            break;
        }
    }
    best
}

fn from_lines(text: &str, mut lines: Vec<Vec<Token>>) -> Option<Learnt> {
    if stacks::are_drawn(text) {
        lines = lines.into_iter().map(stacks::fold).collect();
    }
    let count =
        lines.iter().filter(|line| line.iter().all(|token| token.kind != Kind::Stack)).count();
    let stream = lines.concat();
    let mut tables = shapes::of_lines(&lines);
    tables.extend(records::periods(text, &stream).iter().flat_map(|turns| shapes::of_turns(turns)));
    let learnt = choose(text, &tables, count);
    if learnt.as_ref().is_some_and(|learnt| learnt.rule < Rule::FewDestinations) {
        return learnt;
    }
    // A single move on several lines has no period.
    let spans = [3, 2].into_iter().flat_map(|count| lines.windows(count).take(SAMPLE));
    let spans: Vec<_> = spans.map(<[_]>::concat).filter(|span| span.len() <= WIDEST).collect();
    for span in &spans {
        tables.push(Table { records: vec![span], width: span.len(), extent: Extent::Turn });
    }
    choose(text, &tables, count)
}

fn choose(text: &str, tables: &[Table], lines: usize) -> Option<Learnt> {
    let rank = |known| {
        let all = tables.iter().flat_map(|table| pairs(text, table, known));
        let mut ranked: Vec<(Rule, Pair)> =
            all.filter_map(|pair| Some((rule(&pair, lines)?, pair))).collect();
        ranked.retain(|(_, pair)| !hides_a_statement(pair));
        ranked.sort_by_cached_key(|(rule, pair)| (*rule, tie_break(pair)));
        ranked
    };
    // A title is a poor move, but it says what the pegs are called.
    let mut ranked = rank(None);
    if let Some((Rule::FewLikeTitles, title)) = ranked.first() {
        ranked = rank(Some(title.moves[0]));
    }
    let (rule, best) = ranked.first()?;

    // Two print statements can agree about the pegs, and differ before the disk.
    let wholes =
        ranked.iter().map(|(_, pair)| pair).filter(|pair| pair.table.extent > Extent::EndOfLine);
    let first = wholes.clone().next();
    let both = first.and_then(|first| wholes.clone().find_map(|other| take_turns(first, other)));
    let chosen = match both {
        Some(both) if both[0].size() + both[1].size() >= best.size() => both.to_vec(),
        _ => vec![best],
    };
    let is_base_case = |index: usize| index == 0 && chosen.len() == 2;
    let drafts =
        chosen.iter().enumerate().map(|(index, pair)| template::wording(pair, is_base_case(index)));
    let (wordings, excuses): (_, Vec<_>) = drafts.unzip();
    let names = commonest(chosen.iter().flat_map(|pair| pair.names.clone()));
    Some(Learnt {
        wordings,
        names: names.into_iter().map(String::from).collect(),
        not_a_disk: excuses[0],
        rule: *rule,
        size: chosen.iter().map(|pair| pair.size()).sum(),
    })
}
