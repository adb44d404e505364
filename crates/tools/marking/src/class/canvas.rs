//! Decides how far to believe names that look like Canvas's.
//!
//! `week_1_2001_a.zip` has their shape, for a student "week" with the id 1. And `lab_1_41_901_a.zip`
//! is from either "lab" or "lab_1". Only the names beside them can tell.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Entry;
use crate::answers::names;
use crate::student::{Label, System};

#[derive(PartialEq, Eq)]
pub enum Belief {
    Sure,
    /// One id may be several students.
    Doubtful,
    /// Canvas cannot have made these names.
    Impossible,
}

/// Leaves each entry with one reading of its name. Returns the paths of those that were a guess.
pub fn settle(entries: &mut [Entry]) -> Vec<String> {
    let sure = entries.iter().filter(|entry| entry.labels.len() == 1);
    let mut file_ids: Vec<u64> = sure.filter_map(|entry| entry.labels[0].file_id).collect();
    file_ids.sort_unstable();
    let typical = file_ids.get(file_ids.len() / 2).copied();

    let mut ids_by_name: BTreeMap<String, BTreeSet<_>> = BTreeMap::new();
    for label in entries.iter().filter_map(|entry| entry.labels.first()) {
        ids_by_name.entry(label.student.name.clone()).or_default().insert(label.student.id.clone());
    }
    let mut guessed = Vec::new();
    for Entry { labels, node, .. } in entries.iter_mut().filter(|entry| entry.labels.len() > 1) {
        // The files of one assignment arrive close together, so their ids are close too.
        let is_near = |label: &Label| {
            label
                .file_id
                .zip(typical)
                .is_some_and(|(id, typical)| id.abs_diff(typical) < typical / 2)
        };
        // Many groups are called "lab", but few students share a name.
        let is_group = ids_by_name[&labels[0].student.name].len() > 1;
        let chosen = labels.iter().position(is_near).or(is_group.then_some(1));
        guessed.extend(chosen.is_none().then(|| node.path.clone()));
        *labels = vec![labels[chosen.unwrap_or_else(|| likeliest(labels))].clone()];
    }
    guessed
}

/// The reading to guess at when nothing else tells. One digit is more often a group's than an id.
pub fn likeliest(labels: &[Label]) -> usize {
    labels.iter().position(|it| it.student.id.as_ref().is_some_and(|id| id.len() > 1)).unwrap_or(0)
}

/// What the entries say of each other, once they are settled.
pub fn belief(entries: &[Entry]) -> Belief {
    let (mut file_ids, mut impossible, mut unexplained) = (BTreeSet::new(), 0, 0);
    let mut work: BTreeMap<_, Vec<(&Entry, &str)>> = BTreeMap::new();
    for entry in entries {
        let [label] = &entry.labels[..] else { continue };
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
        let kinds: BTreeSet<_> = wholes.map(|(_, original)| names::original(original)).collect();
        unexplained += usize::from(kinds.len() > 1);
    }
    // A few students do rename their work, and a marker may copy a file. A class of different names
    // outweighs that.
    let names: BTreeSet<_> = work.keys().map(|student| &student.name).collect();
    match impossible.max(unexplained) {
        odd if odd == 0 || names.len() > 2 * odd => Belief::Sure,
        _ if impossible > 0 => Belief::Impossible,
        _ => Belief::Doubtful,
    }
}
