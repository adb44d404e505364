//! Stage 3: chooses the table that holds the moves.
//!
//! `decoys` and `rivals` rule some tables out. Of the rest, the one that meets the first rule wins,
//! or else the longest, or else `ties` decides. Rules are made of `evidence`, and none knows which
//! moves are legal.

use std::cmp::Reverse;

use super::decoys::is_decoy;
use super::evidence::{gives_destinations, is_alone, is_familiar, is_marked, varying};
use super::rivals::outdoes;
use super::table::{MANY, Table};
use super::ties::tie_break;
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
    /// Many rows hold little else than two usual names.
    Alone,
    /// Many rows give a disk and a peg.
    Destinations,
    /// The same rules again, for rows that are too few to be sure of.
    FewMarked,
    FewAlone,
    FewDestinations,
}

/// The tables that meet a rule, best first.
pub fn rank<'t, 'a>(tables: &'t [Table<'a>]) -> Vec<(Rule, &'t Table<'a>)> {
    let mut ranked: Vec<(Rule, &Table)> =
        tables.iter().filter_map(|table| Some((rule(table)?, table))).collect();

    // A table does not count if another makes more of the same lines, even by a weaker rule.
    let long: Vec<_> = ranked.iter().filter(|(rule, _)| *rule < Rule::FewMarked).copied().collect();
    ranked.retain(|(_, part)| !long.iter().any(|(_, whole)| outdoes(whole, part)));

    // The numbers of a drawing can outnumber the moves of a short list.
    if ranked.iter().any(|(rule, _)| *rule == Rule::FewMarked) {
        ranked.retain(|(rule, table)| *rule != Rule::Alone || !table.is_numeric());
    }

    ranked.sort_by_cached_key(|(rule, table)| (*rule, Reverse(table.size), tie_break(table)));
    ranked
}

/// The rule that `table` meets.
pub fn rule(table: &Table) -> Option<Rule> {
    let is_familiar = is_familiar(table);
    let (is_many, has_source) = (table.moves.len() >= MANY, !table.lacks_source);
    let varies = varying(table) > 0;
    let is_marked = has_source && is_marked(table, is_familiar || varies);
    let is_alone = has_source && is_familiar && is_alone(table);
    let gives_destinations = !has_source && gives_destinations(table, is_familiar);
    if !(varies || is_marked || is_alone || gives_destinations) || is_decoy(table) {
        return None;
    }
    let has_third = table.has_third_peg();
    let is_untitled = table.names_its_disk()
        || table.layout != Layout::SeveralLines && !table.lines().all(|line| line.is_title);
    let rules = [
        (Rule::Marked, is_many && is_marked && !has_third),
        (Rule::MarkedWithThird, is_many && is_marked),
        (Rule::Varying, varies && !has_third),
        (Rule::Alone, is_many && is_alone),
        (Rule::Destinations, is_many && gives_destinations),
        (Rule::FewMarked, is_untitled && is_marked),
        (Rule::FewAlone, is_untitled && is_alone),
        (Rule::FewDestinations, gives_destinations),
    ];
    rules.into_iter().find_map(|(rule, is_met)| is_met.then_some(rule))
}
