//! Chooses between the ways to read a name from Canvas.
//!
//! `lab_1_41_901_a.zip` is from either "lab" or "lab_1". Only the names beside it can tell.

use std::collections::{BTreeMap, BTreeSet};

use crate::student::{self, Label};
use crate::tree::Node;

/// Each of the `nodes` of a folder with the one reading of its name, if that has any.
pub fn settle(nodes: Vec<Node>) -> Vec<(Node, Option<Label>)> {
    let read =
        |node: &Node| if node.is_litter() { Vec::new() } else { student::labels(&node.name) };
    let readings: Vec<Vec<Label>> = nodes.iter().map(read).collect();

    let sure = readings.iter().filter(|labels| labels.len() == 1);
    let mut file_ids: Vec<u64> = sure.filter_map(|labels| labels[0].file_id).collect();
    file_ids.sort_unstable();
    let typical = file_ids.get(file_ids.len() / 2).copied();
    // The files of one assignment arrive close together, so their ids are close too.
    let is_near = |label: &&Label| {
        label.file_id.zip(typical).is_some_and(|(id, typical)| id.abs_diff(typical) < typical / 2)
    };

    let mut ids_by_name: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for Label { student, .. } in readings.iter().filter_map(|labels| labels.first()) {
        ids_by_name.entry(&student.name).or_default().insert(&student.id);
    }
    let choose = |labels: &Vec<Label>| {
        let [first, second, ..] = &labels[..] else { return labels.first().cloned() };
        // Many groups are called "lab", but few students share a name.
        let is_group = ids_by_name[&first.student.name].len() > 1;
        let chosen = labels.iter().find(is_near).or(is_group.then_some(second));
        // One digit is more often a group's than an id.
        let has_long_id = |it: &&Label| it.student.id.as_ref().is_some_and(|id| id.len() > 1);
        let label = chosen.or(labels.iter().find(has_long_id)).unwrap_or(first);
        Some(Label { is_guess: chosen.is_none(), ..label.clone() })
    };
    nodes.into_iter().zip(readings.iter().map(choose)).collect()
}
