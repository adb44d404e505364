//! Decides how far to believe names that look like Canvas's.
//!
//! `week_1_2001_a.zip` has their shape, for a student "week" with the id 1. Only the names beside
//! it can tell.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Entry;
use crate::answers::names;
use crate::student::System;

#[derive(PartialEq, Eq)]
pub enum Belief {
    Sure,
    /// One id may be several students, or one who renamed their work.
    Doubtful,
    /// These are not the names of a class in Canvas.
    Lookalike,
}

/// What the entries say of each other.
pub fn belief(entries: &[Entry]) -> Belief {
    let (mut file_ids, mut impossible, mut unexplained) = (BTreeSet::new(), 0, 0);
    let mut work: BTreeMap<_, Vec<(&Entry, &str)>> = BTreeMap::new();
    for entry in entries {
        let Some(label) = &entry.label else { continue };
        if label.student.system != Some(System::Canvas) {
            continue;
        }
        // A folder may be the zip beside it, unpacked.
        let is_new = label.file_id.is_none_or(|id| file_ids.insert((id, entry.node.is_folder())));
        impossible += usize::from(!is_new);
        if entry.has_work() {
            let original = label.original.as_deref().unwrap_or_default();
            work.entry(&label.student).or_default().push((entry, original));
        }
    }
    for uploads in work.values() {
        // Canvas adds a number to the name of a file that is sent again.
        let distinct: BTreeSet<_> = uploads.iter().map(|(_, original)| original).collect();
        impossible += usize::from(distinct.len() < uploads.len());
        let wholes = uploads.iter().filter(|(entry, _)| !entry.is_one_answer);
        let originals: Vec<&str> = wholes.map(|(_, original)| *original).collect();
        unexplained += usize::from(!names::are_copies(&originals));
    }
    // When marking blind, all are called "anon", and their codes stand for their names.
    let names: BTreeSet<_> =
        work.keys().map(|it| (&it.name, it.id.as_ref().filter(|_| it.name == "anon"))).collect();
    let ids: BTreeSet<_> = work.keys().map(|student| &student.id).collect();
    // The students of a class differ in both. What they all share is more likely the week's name.
    let is_shared = names.len() == 1 || ids.len() == 1;
    match impossible.max(unexplained) {
        // A few students do rename their work, and a marker may copy a file. A class of different
        // names outweighs that.
        odd if odd == 0 || names.len().min(ids.len()) > 2 * odd => Belief::Sure,
        odd if impossible > 0 || is_shared && work.len() <= 2 * odd => Belief::Lookalike,
        _ => Belief::Doubtful,
    }
}
