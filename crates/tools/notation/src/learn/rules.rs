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
    /// The same with the third peg, in more rows than the trace of one disk has.
    VaryingWithThird,
    /// Many rows hold little else than two usual names.
    Alone,
    /// Many rows give a disk and a peg.
    Destinations,
    /// The same rules again, for rows that are too few to be sure of.
    FewMarked,
    FewAlone,
    FewDestinations,
    /// One or two rows that speak of the puzzle, as a title may.
    FewLikeTitles,
}

/// The tables that meet a rule, best first.
pub fn rank<'t, 'a>(tables: &'t [Table<'a>], known: &[&str]) -> Vec<(Rule, &'t Table<'a>)> {
    let mut ranked: Vec<(Rule, &Table)> =
        tables.iter().filter_map(|table| Some((rule(table, known)?, table))).collect();

    // A table does not count if another makes more of the same lines, even by a weaker rule.
    let long: Vec<_> = ranked.iter().filter(|(rule, _)| *rule < Rule::FewMarked).copied().collect();
    ranked.retain(|(_, part)| !long.iter().any(|(_, whole)| outdoes(whole, part)));

    // The numbers of a drawing and the calls of a trace can outnumber the moves of a short list.
    if ranked.iter().any(|(rule, table)| {
        *rule == Rule::FewMarked && (table.speaks_of_move() || table.has_from())
    }) {
        ranked.retain(|(rule, table)| {
            *rule != Rule::Alone || !table.is_numeric() && !table.has_third_peg()
        });
    }

    ranked
        .sort_by_cached_key(|(rule, table)| (*rule, Reverse(table.size), tie_break(table, known)));
    ranked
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
    let is_untitled = table.names_its_disk()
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
