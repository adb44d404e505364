//! Decides which files are whose.
//!
//! `week_1_2001_a.zip` has the shape of a name from Canvas, for a student "week" with the id 1. So
//! such names are believed only as far as the files beside them bear them out.

use std::collections::{BTreeMap, BTreeSet};

use hanoi_text::printable;

use super::student::Key;
use super::tree::Node;
use super::{Student, Submission, answers};
use hanoi_classroom::Exercise;

struct Upload {
    /// Who sent it, if its name is to be believed.
    student: Student,
    /// The file or folder as it was found.
    found: Node,
    /// The same, under the name that the student gave it.
    node: Node,
}

pub fn by_student(nodes: Vec<Node>, exercises: &[Exercise]) -> Vec<Submission> {
    let upload = |found: Node| {
        let (student, node) = Student::sending(found.clone());
        Upload { student, found, node }
    };
    let uploads: Vec<_> = nodes.into_iter().filter(|node| !node.is_litter()).map(upload).collect();
    let doubtful = doubtful(&uploads, exercises);
    let looks_plain = |Upload { student, node, .. }: &&Upload| match student.id {
        Some(_) => doubtful.contains(&student.key()),
        None => node.is_folder() || node.is_zip(),
    };
    let is_plain_folder = uploads.iter().filter(looks_plain).count() * 2 > uploads.len();

    let mut class: BTreeMap<_, Submission> = BTreeMap::new();
    for Upload { mut student, found, node } in uploads {
        let mut note = None;
        if student.is_from_canvas && is_plain_folder {
            student = Student::named_after(&found);
        } else if doubtful.contains(&student.key()) {
            note = Some("graded apart from other work that has the same Canvas id".to_owned());
            student = Student { late: student.late, ..Student::named_after(&found) };
        }
        // Only an id shows that two files are from one student: `x` and `x.zip` get a row each.
        if student.id.is_none() && class.contains_key(&student.key()) {
            student = Student::named(&found.name);
        }
        let entry = class.entry(student.key());
        entry.or_insert_with(|| Submission { student, nodes: Vec::new(), note }).nodes.push(node);
    }
    for Submission { student, nodes, note } in class.values_mut() {
        if student.is_from_canvas && nodes.len() > 1 {
            let names = nodes.iter().map(|node| printable(&node.name)).collect::<Vec<_>>();
            *note = Some(format!("graded together, by their Canvas id: {}", names.join(", ")));
        }
    }
    class.into_values().collect()
}

/// The Canvas students who may be several people, as they have two hand-ins, two answers to one
/// exercise, or two files with one file id.
fn doubtful(uploads: &[Upload], exercises: &[Exercise]) -> BTreeSet<Key> {
    let (mut file_ids, mut work) = (BTreeSet::new(), BTreeSet::new());
    let is_second = |Upload { student, node, .. }: &&Upload| {
        // A whole hand-in is meant for no one exercise.
        let exercise = answers::meant_for(&node.name, exercises);
        let is_work =
            exercise.is_some() || node.is_folder() || node.is_zip() || node.starts_like_a_zip();
        let is_new_work = !is_work || work.insert((student.key(), exercise));
        // The name of the feedback is all of the file's name up to and including its id.
        let is_new_file = file_ids.insert(student.feedback_stem.clone());
        !(is_new_work && is_new_file)
    };
    let from_canvas = uploads.iter().filter(|it| it.student.is_from_canvas);
    from_canvas.filter(is_second).map(|it| it.student.key()).collect()
}
