//! All that one student sent.

use anyhow::Result;
use hanoi_classroom::Exercise;

use crate::answers::Answers;
use crate::student::{Label, Student, System};
use crate::tree::Node;

pub struct Submission {
    pub student: Student,
    pub answers: Answers,
    /// If so, that is the first of its notes.
    pub is_late: bool,
    /// Where it is in the download.
    pub path: String,
    /// The name of its feedback file, without the extension.
    pub feedback_stem: String,
    /// Canvas shows feedback under the name of the upload, so for a zip it has to be a zip.
    pub is_feedback_zipped: bool,
}

impl Submission {
    /// The work of a student who is known only by the name of `node`.
    pub fn named_after(node: &Node, exercises: &[Exercise]) -> Result<Submission> {
        let stem = node.name.rsplit_once('.').filter(|_| !node.is_folder()).map(|(stem, _)| stem);
        let name = stem.filter(|stem| !stem.is_empty()).unwrap_or(&node.name);
        Ok(Submission {
            student: Student::named(name),
            answers: Answers::among(std::slice::from_ref(node), false, exercises)?,
            is_late: false,
            path: node.path.clone(),
            feedback_stem: name.to_owned(),
            is_feedback_zipped: false,
        })
    }

    /// The `uploads` that Canvas or Moodle has labelled as one student's. There is at least one.
    pub fn labelled(mut uploads: Vec<(Label, Node)>, exercises: &[Exercise]) -> Result<Submission> {
        uploads.sort_by_key(|(label, node)| (label.file_id, !node.is_folder()));
        let original = |(label, node): &(Label, Node)| {
            let mut node = node.clone();
            node.name = label.original.clone().unwrap_or(node.name);
            node
        };
        let nodes: Vec<Node> = uploads.iter().map(original).collect();
        let is_canvas = uploads[0].0.student.system == Some(System::Canvas);
        let mut answers = Answers::among(&nodes, is_canvas, exercises)?;
        let is_late = uploads.iter().any(|(label, _)| label.is_late);
        if is_late {
            answers.notes.insert(0, "late".to_owned());
        }
        if uploads.iter().any(|(label, _)| label.is_guess) {
            answers
                .notes
                .push("the name of the file has several numbers in it, so check the id".into());
        }
        let graded = answers.each.iter().flatten().map(|answer| answer.upload).max();
        let (label, node) = &uploads[graded.or(nodes.iter().rposition(Node::is_zip)).unwrap_or(0)];
        Ok(Submission {
            student: label.student.clone(),
            answers,
            is_late,
            path: node.path.clone(),
            feedback_stem: format!("{}_feedback", label.prefix),
            is_feedback_zipped: is_canvas && (node.is_zip() || node.is_folder()),
        })
    }
}
