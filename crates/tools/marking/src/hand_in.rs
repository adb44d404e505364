//! Chooses the files of a handout to hand in, and writes the zip.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result};
use hanoi_classroom::AnswerOutcome;
use hanoi_classroom::handout::{BACKUPS, HAND_IN, Handout};
use hanoi_judge::hand_in::zip;
use hanoi_text::decode;

use crate::answers::Answers;
use crate::answers::names::is_hand_in;
use crate::answers::search::NOT_ANSWERS;
use crate::tree::{Allowance, Node};

/// A hand-in that has been written.
pub struct HandIn {
    pub path: PathBuf,
    /// What the student should know of the files that were chosen.
    pub notes: Vec<String>,
    /// Each answer that was not in its own file, with the index of its exercise.
    strays: Vec<(usize, String)>,
}

impl HandIn {
    /// Packs each answer that has been started. For the others, it packs whatever `grade` would find
    /// in the handout's folder, under the right name.
    pub fn pack(handout: &Handout) -> Result<HandIn> {
        let Handout { root, exercises, .. } = handout;
        // At a deadline, a folder that cannot be searched must not stand in the way.
        let (found, mut notes) = match found_in(handout) {
            Ok(Answers { each, notes, .. }) => (each, notes),
            Err(error) => (Vec::new(), vec![format!("only answers/ was looked in: {error:#}")]),
        };
        let mut files = Vec::new();
        let mut strays = Vec::new();
        for (index, exercise) in exercises.iter().enumerate() {
            let path = exercise.answer_path();
            let own = match hanoi_files::read_source(&root.join(&path)) {
                Err(error) if error.kind() == ErrorKind::NotFound => None,
                read => Some(read.with_context(|| format!("cannot hand in {path}"))?),
            };
            let is_work = |bytes: &[u8]| !exercise.is_untouched(&decode(bytes));
            let stray = found
                .get(index)
                .and_then(|it| it.as_ref().ok())
                .filter(|it| is_work(&it.bytes) && !own.as_deref().is_some_and(is_work));
            if let Some(stray) = stray {
                notes.push(format!(
                    "{path} has no work in it, so another file was packed in its place"
                ));
                strays.push((index, decode(&stray.bytes)));
            }
            files.extend(stray.map(|it| it.bytes.to_vec()).or(own).map(|bytes| (path, bytes)));
        }
        let path = root.join(HAND_IN);
        hanoi_files::replace(&path, &zip(&files)?, &root.join(BACKUPS))?;
        Ok(HandIn { path, notes, strays })
    }

    /// The outcome of each answer that was packed.
    pub fn check(&self, handout: &Handout) -> Result<Vec<AnswerOutcome>> {
        let mut outcomes = handout.check_all(&|| false)?;
        for (index, answer) in &self.strays {
            outcomes[*index] =
                handout.judge.judge(&handout.exercises[*index], answer, &|| false)?;
        }
        Ok(outcomes)
    }
}

fn found_in(Handout { root, exercises, .. }: &Handout) -> Result<Answers> {
    let nodes = Node::at(root, &[]).and_then(|top| top.children(&mut Allowance::new()));
    let mut nodes = nodes.with_context(|| format!("cannot read {}", root.display()))?;
    // An earlier hand-in would bring back what the student has since undone.
    nodes.retain(|Node { name, .. }| {
        !is_hand_in(name) && !name.starts_with('.') && !NOT_ANSWERS.contains(&name.as_str())
    });
    Answers::among(&nodes, false, exercises)
}
