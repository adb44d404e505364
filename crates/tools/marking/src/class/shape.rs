//! Tells whether a folder or zip is one student's work, or a class's.

use std::collections::BTreeSet;

use anyhow::Result;
use hanoi_classroom::{Exercise, handout};
use hanoi_judge::hand_in::MARKER;

use super::canvas::{self, Belief};
use super::entry::{Entry, Role, count};
use super::readings;
use crate::answers::search::unless_ours;
use crate::student::System;
use crate::tree::{Allowance, Node};

/// How many folders and zips may be wrapped round a class.
pub const MOST_WRAPPINGS: usize = 5;

/// What the entries of one folder are, taken together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Single,
    Download(System),
    /// Each entry is a student, or a folder of students.
    Plain,
    /// Names like Canvas's, where one id may be several students.
    DoubtfulNames,
    /// One student's files, beside what may be other students'.
    Mixed,
}

/// How many students seem to be inside an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crowd {
    One,
    /// One, with a name from Canvas or Moodle.
    OneLabelled,
    /// At most one piece of work with a name, beside other things that may be students'.
    Unclear,
    /// Several pieces of work in a zip, none made by `hand-in`. A student may send such a zip.
    Versions,
    Many,
}

/// The system that names at least half of the work, whether or not that can be believed.
fn system(entries: &[Entry]) -> Option<System> {
    let (labelled, plain): (Vec<_>, Vec<_>) = entries.iter().partition(|it| it.label.is_some());
    let system = labelled.iter().filter_map(|entry| entry.label.as_ref()?.student.system).max()?;
    let [labelled, plain] =
        [labelled, plain].map(|all| all.iter().filter(|it| it.has_work()).count());
    let is_enough = labelled > 1 || count(entries, Role::Part) == 0;
    (is_enough && (system == System::Moodle && labelled > 0 || labelled >= plain)).then_some(system)
}

pub fn shape(entries: &[Entry]) -> Shape {
    match (system(entries), canvas::belief(entries)) {
        (Some(System::Canvas), Belief::Doubtful) => return Shape::DoubtfulNames,
        (Some(System::Canvas), Belief::Lookalike) | (None, _) => {}
        (Some(system), _) => return Shape::Download(system),
    }
    let has = |name: &str| entries.iter().any(|entry| entry.node.name == name);
    let work: Vec<&Entry> = entries.iter().filter(|entry| entry.role == Role::Work).collect();
    let archives =
        entries.iter().filter(|it| it.may_be_a_student() && it.node.is_archive()).count();
    match (count(entries, Role::Part), &work[..]) {
        (0, []) if count(entries, Role::HandIn) == 1 && count(entries, Role::Empty) == 0 => {
            Shape::Single
        }
        (0, _) => Shape::Plain,
        _ if has(MARKER) => Shape::Single,
        (_, []) if has(handout::FILE) || archives <= count(entries, Role::HandIn).min(1) => {
            Shape::Single
        }
        // A student may keep old work in a folder of their handout.
        (_, [old]) if has(handout::FILE) && old.is_plain_copy() => Shape::Single,
        _ => Shape::Mixed,
    }
}

/// Looks inside `entry`, and on through anything that is only wrapped round something else.
pub fn crowd(entry: &Entry, exercises: &[Exercise]) -> Result<Crowd> {
    // One allowance for it all, as it may be one student's upload.
    let mut allowance = Allowance::new();
    let mut node: Node = entry.node.clone();
    let mut least = Crowd::One;
    for _ in 0..MOST_WRAPPINGS {
        let Ok(nodes) = unless_ours(node.children(&mut allowance), &node)? else { break };
        let of = |(node, label)| Entry::of(node, label, exercises, &mut allowance);
        let entries = readings::settle(nodes).into_iter().map(of).collect::<Result<Vec<_>>>()?;
        let work: Vec<&Entry> = entries.iter().filter(|it| it.role == Role::Work).collect();
        let others = || entries.iter().filter(|it| it.may_be_a_student() && it.role != Role::Work);
        match (shape(&entries), &work[..]) {
            (Shape::Single, _) => break,
            (Shape::Download(_), _) => {
                let labels = entries.iter().flat_map(|entry| &entry.label);
                let students: BTreeSet<_> = labels.map(|label| &label.student).collect();
                let is_one = students.len() == 1 && work.iter().all(|it| it.label.is_some());
                return Ok(if is_one { Crowd::OneLabelled } else { Crowd::Many });
            }
            (_, [_, _, ..]) => {
                let are_uploads = work.iter().filter(|it| !it.is_plain_copy()).count() > 1;
                return Ok(if entry.node.is_folder() || are_uploads {
                    Crowd::Many
                } else {
                    Crowd::Versions
                });
            }
            (shape, _) => {
                let rest = others().count() + usize::from(shape == Shape::Mixed);
                if work.len() + rest > 1 {
                    least = Crowd::Unclear;
                }
                let [only] = work[..] else { break };
                node = only.node.clone();
            }
        }
    }
    Ok(least)
}
