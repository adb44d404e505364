//! Finds the students in whatever the lecturer downloaded.

mod answers;
mod roll;
mod student;
mod tree;

use std::path::Path;

use anyhow::{Context, Result};

use hanoi_classroom::{Exercise, handout};

use crate::hand_in;
pub(crate) use answers::Answers;
use roll::by_student;
pub use student::Student;
use tree::Node;

/// How many folders and zips may be wrapped round a class.
const MOST_WRAPPINGS: usize = 4;

/// All that one student sent.
pub struct Submission {
    pub student: Student,
    nodes: Vec<Node>,
    /// How its files came to be put together or kept apart, if that was a guess.
    note: Option<String>,
}

impl Submission {
    /// Everything at `path`, as the work of one student.
    pub fn whole(path: &Path) -> Result<Submission> {
        let node = Node::at(path).with_context(|| format!("cannot read {}", path.display()))?;
        let (student, node) = Student::sending(node);
        Ok(Submission { student, nodes: vec![node], note: None })
    }

    pub(crate) fn answers(&self, exercises: &[Exercise]) -> Answers {
        let mut answers = Answers::search(&self.nodes, exercises);
        answers.notes.splice(..0, self.note.clone());
        answers
    }

    pub fn has_answers(&self, exercises: &[Exercise]) -> bool {
        self.answers(exercises).any()
    }
}

/// The submissions at `path`, by name. The marker's own `outputs` are passed over.
pub fn find(path: &Path, exercises: &[Exercise], outputs: &[&Path]) -> Result<Vec<Submission>> {
    let whole = Submission::whole(path)?;
    // What cannot be opened is one submission too, which will be told why it is unusable.
    let Ok(mut nodes) = whole.nodes[0].children() else { return Ok(vec![whole]) };
    nodes.retain(|node| !outputs.iter().any(|output| node.is_output(output)));
    if is_one_submission(&nodes, exercises) {
        return Ok(vec![whole]);
    }
    let class = by_student(nodes, exercises);
    let [only] = &class[..] else { return Ok(class) };
    if let Some(wrapped) = class_inside(only.nodes.clone(), exercises) {
        return Ok(wrapped);
    }
    // There is one student, and two names to choose from: the outer and the inner.
    let outer_is_better = whole.student.id.is_some()
        || !whole.nodes[0].is_folder()
        || only.nodes[0].name == handout::HAND_IN;
    Ok(if only.student.id.is_none() && outer_is_better { vec![whole] } else { class })
}

/// What looks like one student may be a folder or a zip with the real class inside.
fn class_inside(mut nodes: Vec<Node>, exercises: &[Exercise]) -> Option<Vec<Submission>> {
    for _ in 0..MOST_WRAPPINGS {
        let [wrapper] = &nodes[..] else { break };
        nodes = wrapper.children().ok()?;
        nodes.retain(|node| !node.is_litter());
        if is_one_submission(&nodes, exercises) {
            break;
        }
        let class = by_student(nodes.clone(), exercises);
        let is_download = class.iter().any(|it| it.student.id.is_some());
        if is_download || class.iter().filter(|it| it.has_answers(exercises)).nth(1).is_some() {
            return Some(class);
        }
    }
    None
}

fn is_one_submission(nodes: &[Node], exercises: &[Exercise]) -> bool {
    let marks = ["answers", "Cargo.toml", hand_in::MARKER, handout::FILE];
    let nodes = || nodes.iter().filter(|node| !node.is_litter());
    let is_loose_answer = |node: &Node| answers::meant_for(&node.name, exercises).is_some();
    nodes().any(|node| marks.iter().any(|mark| node.name.eq_ignore_ascii_case(mark)))
        || (nodes().any(is_loose_answer) && !nodes().any(|node| node.is_folder() || node.is_zip()))
}
