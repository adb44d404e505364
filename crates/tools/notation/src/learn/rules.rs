//! Stage 3: chooses the table that holds the moves.
//!
//! The first rule that any table meets decides. No rule knows which moves are legal.

use std::cmp::Reverse;

use super::affixes::share_name;
use super::decoys::is_decoy;
use super::table::{LONG, MANY, Table};
use super::window::Joining;
use crate::cues::{Cue, cue, is_direction};
use crate::pegs::{belong_together, is_role};
use crate::token::{Token, has_prefix, holds, is_capital, is_letter, is_like_disks};
use crate::wording::Layout;

/// From the strongest to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// Many rows say `from A to C` or `A -> C`.
    Marked,
    /// The same, but they also name the third peg, as the trace of a call does.
    MarkedWithThird,
    /// In any words or none, two columns share three names.
    Varying,
    /// The same with the third peg, in more rows than the trace of one disk has.
    VaryingWithThird,
    /// Many rows hold little else than two usual names.
    Alone,
    /// Many rows give a disk and a peg.
    Destinations,
    /// The same rules again, for one or two rows.
    FewMarked,
    FewAlone,
    FewDestinations,
    /// One or two rows that speak of the puzzle, as a title may.
    FewLikeTitles,
}

/// The tables that meet a rule, best first. A table does not count if another makes more of the
/// same lines, even by a weaker rule.
pub fn rank<'t, 'a>(tables: &'t [Table<'a>], known: &[&str]) -> Vec<(Rule, &'t Table<'a>)> {
    let mut ranked: Vec<(Rule, &Table)> =
        tables.iter().filter_map(|table| Some((rule(table, known)?, table))).collect();
    let long: Vec<_> = ranked.iter().filter(|(rule, _)| *rule < Rule::FewMarked).copied().collect();
    // The numbers of a drawing and the calls of a trace can outnumber the moves of a short list.
    let is_plain_move = |(rule, table): &(Rule, &Table)| {
        *rule == Rule::FewMarked
            && table.rows.cues.iter().any(|cue| matches!(cue, Some(Cue::Move | Cue::Disk)))
    };
    if ranked.iter().any(is_plain_move) {
        ranked.retain(|(rule, table)| {
            *rule != Rule::Alone || !table.is_numeric() && !table.has_third_peg()
        });
    }
    // The end of the window may cut one move in two.
    let is_longer = |one: usize, other: usize| one > other + other / 16;
    let is_constant = |table: &Table| table.moves.iter().all(|names| *names == table.moves[0]);
    let outdoes = |whole: &Table, part: &Table| {
        let is_surer = (varying(part) == 2 || part.has_from())
            && belong_together(&part.names)
            && !belong_together(&whole.names);
        let says_more = !is_longer(part.size, whole.size)
            && match varying(whole) {
                0 => false,
                1 => {
                    is_constant(part)
                        && !belong_together(&part.names)
                        && !part.names.iter().all(|name| is_capital(name))
                }
                _ => is_constant(part) || part.size > whole.size && varying(part) < 2,
            };
        (is_longer(whole.size, part.size) && !is_surer || says_more) && whole.shares_line(part)
            || is_out_of_step(part, whole)
    };
    ranked.retain(|(_, part)| !long.iter().any(|(_, whole)| outdoes(whole, part)));
    ranked
        .sort_by_cached_key(|(rule, table)| (*rule, Reverse(table.size), tie_break(table, known)));
    ranked
}

/// Whether `part` runs from the destination of each of the `moves` to the source of the next.
fn is_out_of_step(part: &Table, moves: &Table) -> bool {
    let at = |table: &Table, side: usize| table.window.tokens[table.sites[0][side]].at;
    let is_next = part.layout != Layout::Anywhere && at(moves, 1) == at(part, 0);
    let is_surer =
        || !moves.is_numeric() || moves.has_from() || moves.gap().len() < part.gap().len();
    let are_alike = || moves.varies(moves.columns[0]) == part.varies(part.columns[1]);
    is_next && are_alike() && !moves.lacks_source && moves.size >= part.size && is_surer()
}

/// The rule that `table` meets. Another line may have made some names `known`.
pub fn rule(table: &Table, known: &[&str]) -> Option<Rule> {
    let is_familiar = is_familiar(table, known);
    let (is_many, has_source) = (table.moves.len() >= MANY, !table.lacks_source);
    let varies = varying(table) > 0;
    let is_marked = has_source && is_marked(table, is_familiar || varies, known);
    let is_alone = has_source && is_familiar && is_alone(table, known);
    let gives_destinations = !has_source && gives_destinations(table, is_familiar);
    if !(varies || is_marked || is_alone || gives_destinations) || is_decoy(table) {
        return None;
    }
    let has_third = table.has_third_peg();
    let is_untitled = names_its_disk(table)
        || table.layout != Layout::SeveralLines && !table.lines().all(|line| line.is_title);
    let rules = [
        (Rule::Marked, is_many && is_marked && !has_third),
        (Rule::MarkedWithThird, is_many && is_marked),
        (Rule::Varying, varies && !has_third),
        (Rule::VaryingWithThird, varies && table.moves.len() > MANY),
        (Rule::Alone, is_many && is_alone),
        (Rule::Destinations, is_many && gives_destinations),
        (Rule::FewMarked, is_untitled && is_marked),
        (Rule::FewAlone, is_untitled && is_alone || varies),
        (Rule::FewDestinations, gives_destinations),
        (Rule::FewLikeTitles, true),
    ];
    rules.into_iter().find_map(|(rule, is_met)| is_met.then_some(rule))
}

/// Settles a tie between tables that meet the same rule. The first difference decides, and the
/// lesser wins.
fn tie_break(table: &Table, known: &[&str]) -> impl Ord + use<> {
    let [first, second] = table.columns;
    let are_numbers = table.is_numeric() && !table.lacks_source;
    let is_other_number =
        |column| is_like_disks(&table.cells(column)) || table.cells(column) == ["1", "2", "3"];
    let not_the_disk = are_numbers && table.columns.into_iter().any(is_other_number);
    let is_new = |name: &&str| !are_numbers && table.window.text.matches(name).nth(1).is_none();
    let most_like_pegs = (
        Reverse(varying(table)),
        !are_numbers && table.columns.iter().any(|&column| !table.varies(column)),
        !is_familiar(table, &[]),
        !table.names.iter().all(|name| holds(known, name)),
        table.moves[0] != known,
        table.names.iter().any(is_new),
        !belong_together(&table.names),
    );
    let most_marked = (!table.has_link(), !names_its_disk(table));
    // A name of several words has to show itself among two others.
    let best_names =
        (table.window.joining != Joining::Never && table.moves.len() == 1, table.window.joining);
    // In `1 3 2`, any two numbers could be the pegs. Most programs print the disk first.
    let disk_first = Reverse(if are_numbers && !table.has_link() { first } else { 0 });
    let uncued =
        |column: usize| !table.rows.cues[..column].last().is_some_and(|&cue| is_direction(cue));
    let closest = (
        table.has_rival(),
        table.standstills(),
        table.columns.map(uncued),
        second - first,
        disk_first,
    );
    let goes_nowhere = !table.has_link() && table.standstills() == table.moves.len();
    (
        goes_nowhere,
        !table.has_from(),
        not_the_disk,
        most_like_pegs,
        most_marked,
        best_names,
        closest,
    )
}

/// How many of the two columns vary as pegs do: among three names, differing within a row.
fn varying(table: &Table) -> usize {
    let count = table.columns.iter().filter(|&&column| table.varies(column)).count();
    let are_usual = || belong_together(&table.names);
    let could_be_pegs = !table.lacks_source
        && table.moves.len() >= MANY
        && (table.names.len() == 3 || count == 2 && !table.is_numeric())
        && (share_name(&table.moves) || count == 1 && are_usual())
        && 4 * table.standstills() <= table.moves.len()
        // Three lines of prose can start with the same few words.
        && (table.is_whole(1) || table.moves.len() >= LONG || are_usual());
    if could_be_pegs { count } else { 0 }
}

fn names_its_disk(table: &Table) -> bool {
    (0..table.row.len()).any(|column| table.is_called_disk(column))
}

fn is_familiar(table: &Table, known: &[&str]) -> bool {
    let all = |is: &dyn Fn(&str) -> bool| table.names.iter().all(|name| is(name));
    all(&is_capital)
        || all(&|name| holds(known, name))
        // `o` is a word in several languages.
        || all(&|name| is_letter(name) && !is_capital(name) && name != "o")
        || !is_letter(table.names[0]) && belong_together(&table.names)
}

/// Whether words or an arrow say that these are pegs. The less the names show it, the more it takes.
fn is_marked(table: &Table, are_like_pegs: bool, known: &[&str]) -> bool {
    if are_like_pegs {
        return table.has_link() || table.has_from() && !table.has_rival();
    }
    let has_arrow = table.gap_has(Cue::Arrow) || table.gap_has(Cue::BackArrow);
    let mut words = table.gap().filter(|&column| table.cue(column).is_none());
    let has_prose = words.any(|column| table.row[column].is_word() && !table.is_repeated(column));
    let tells_of_moves = table.row.iter().any(Token::is_number)
        || table
            .rows
            .cues
            .iter()
            .any(|cue| matches!(cue, Some(Cue::Move | Cue::Disk | Cue::Disks)))
        || table.names.iter().any(|name| holds(known, name))
        || table.moves.len() > 1;
    (!table.is_numeric() || names_its_disk(table) && table.has_from())
        && table.has_link()
        && (!has_prose && (has_arrow || table.moves.len() >= MANY && share_name(&table.moves))
            || table.has_from() && tells_of_moves)
}

/// Names that nothing beside them rivals, or a row that ends in nothing but a few numbers.
fn is_alone(table: &Table, known: &[&str]) -> bool {
    const MOST_OTHER_LINES: usize = 6;
    let (row, name) = (table.row, table.names[0]);
    let is_field = |column: &usize| row[*column].is_number() || table.columns.contains(column);
    let is_plain = |column: &usize| {
        is_field(column)
            || row[*column].is_one_of(",;|-.()[]{}\"'")
            || table.is_repeated(*column)
            || table.cue(*column) == Some(Cue::Move)
    };
    let plain = (0..row.len()).rev().take_while(is_plain);
    let (start, fields) = (row.len() - plain.clone().count(), plain.filter(is_field).count());
    let stands_out = if is_capital(name) {
        row.iter().filter(|token| is_capital(token.text)).count() == 2
    } else if table.is_numeric() && !has_prefix(row, table.columns[0])
        || is_letter(name) && table.moves.len() < MANY
    {
        fields <= 4 && (start == 0 || fields > 2 && start <= table.columns[0])
    } else {
        true
    };
    let is_heading = table.rows.cues.contains(&Some(Cue::Disk))
        && table.moves.len() == 1
        && table.names.iter().all(|name| is_role(name))
        && !row.iter().any(Token::is_number);
    (stands_out || table.moves[0] == known)
        && !is_heading
        && 2 * table.standstills() < table.moves.len()
        && table.window.line_count <= table.size + MOST_OTHER_LINES
}

/// `Disk 1 goes to C`. A source in the same row, or a hint of one, rules it out.
fn gives_destinations(table: &Table, is_familiar: bool) -> bool {
    let [disk, peg] = table.columns;
    let are_disks = is_like_disks(&table.cells(disk));
    let says_so = table.has_link() && (table.is_called_disk(disk) || are_disks)
        || are_disks
            && table.headings() != [Cue::From]
            && table.moves.len() >= LONG
            && table.names.len() == 3
            && table.is_whole(1);
    let could_be_source = |column: usize| match table.row[column] {
        token if token.is_number() => table.gap().contains(&column),
        token => column != peg && (table.is_like_peg(column) || cue(token.text) == Some(Cue::From)),
    };
    says_so
        && (table.names.len() > 1
            || is_familiar
            || !table.row.get(peg + 1).is_some_and(Token::is_word))
        && !(0..table.row.len()).any(could_be_source)
}
