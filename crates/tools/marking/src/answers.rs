//! Picks the answer files out of a submission. Nothing else in it is ever used.

pub mod names;
pub mod search;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use hanoi_classroom::{AnswerLanguage, AnswerOutcome, Exercise, Fault};
use hanoi_files::MAX_SOURCE;
use hanoi_judge::hand_in::FORMAT;
use hanoi_text::{decode, printable};

use crate::tree::{Allowance, Node};
use search::{Dots, Found, Search, unless_ours};

const MOST_COPIES: usize = 20;
const MOST_NOTES: usize = 10;

pub struct Answers {
    /// For each exercise, its answer, or the outcome if it has none to judge.
    pub each: Vec<Result<Answer, AnswerOutcome>>,
    /// What the marker and the student should know of the submission as a whole.
    pub notes: Vec<String>,
    /// That of a file that is named as an answer in another language.
    pub other_language: Option<AnswerLanguage>,
}

#[derive(Clone)]
pub struct Answer {
    pub bytes: Arc<[u8]>,
    /// Which of the student's uploads it is in.
    pub upload: usize,
}

/// A file that is named after an exercise, and what it holds.
struct Version<'a> {
    found: &'a Found,
    bytes: Vec<u8>,
    text: String,
}

impl Answers {
    /// The answers in `uploads`. If those `are_in_order` of time, a later one replaces an earlier.
    pub fn among(uploads: &[Node], are_in_order: bool, exercises: &[Exercise]) -> Result<Answers> {
        let search = Search::through(uploads, exercises, Dots::Skip, &mut Allowance::new())?;
        let other_language = (search.candidates.iter())
            .find_map(|(index, it)| names::other_language(&it.node.name, &exercises[*index]));
        if search.format > Some(FORMAT) {
            let outcome =
                AnswerOutcome::failed(Fault::NotGraded, "The submission could not be used.");
            let notes = vec!["it was made by a newer hanoi, which is needed to grade it".into()];
            return Ok(Answers {
                each: vec![Err(outcome); exercises.len()],
                notes,
                other_language,
            });
        }
        let Search { candidates, mut others, notes, .. } = search;
        let mut chooser = Chooser { uploads, are_in_order, notes };
        let choose = |(index, exercise)| {
            let files = candidates.iter().filter(|(meant, _)| *meant == index).map(|(_, it)| it);
            chooser.choose(exercise, files.collect())
        };
        let each = exercises.iter().enumerate().map(choose).collect::<Result<Vec<_>>>()?;

        let mut notes = chooser.notes;
        if candidates.is_empty() && notes.is_empty() {
            notes.push("no answer file was found".to_owned());
        }
        let is_missing = |index| candidates.iter().all(|(meant, _)| *meant != index);
        if (0..exercises.len()).any(is_missing) && !others.is_empty() {
            others.truncate(5);
            notes.push(format!("not named after an exercise, so not used: {}", others.join(", ")));
        }
        let mut seen = HashSet::new();
        let notes = notes.iter().filter(|note| seen.insert(*note)).take(MOST_NOTES);
        Ok(Answers { each, notes: notes.map(|note| printable(note)).collect(), other_language })
    }

    pub fn any(&self) -> bool {
        self.each.iter().any(Result::is_ok)
    }
}

struct Chooser<'a> {
    uploads: &'a [Node],
    are_in_order: bool,
    notes: Vec<String>,
}

impl Chooser<'_> {
    /// The one answer to an exercise. Between files that differ, only a clear winner is taken.
    fn choose(
        &mut self,
        exercise: &Exercise,
        mut files: Vec<&Found>,
    ) -> Result<Result<Answer, AnswerOutcome>> {
        let wanted = exercise.file_name();
        let mut outcome = AnswerOutcome::failed(Fault::Missing, &format!("There is no {wanted}."));
        let mut copies = Vec::new();
        let language_of = |found: &&Found| names::other_language(&found.node.name, exercise);
        let other_language = files.iter().find_map(language_of);
        files.retain(|found| language_of(found).is_none());
        files.sort_by_key(|found| Reverse(self.turn(found)));
        for found in files.into_iter().take(MOST_COPIES) {
            match unless_ours(found.node.read(MAX_SOURCE), &found.node)? {
                Ok(bytes) => copies.push(Version { found, text: decode(&bytes), bytes }),
                Err(error) => {
                    let note = format!("{} cannot be read: {error}", found.node.name);
                    outcome = AnswerOutcome::failed(Fault::Unusable, &format!("{note}."));
                    self.notes.push(note);
                }
            }
        }
        if let Some(language) = other_language
            && copies.iter().all(|copy| exercise.is_untouched(&copy.text))
        {
            let (other, ours) = (language.name(), exercise.language.name());
            self.notes.push(format!("{} is answered in {other}, and not in {ours}", exercise.name));
            return Ok(Err(exercise.in_wrong_language(language)));
        }
        // The later upload wins. Then work beats a starter, the right name beats a near one, a
        // file beats a zip beside it, `hand-in (2).zip` beats `hand-in (1).zip`, and the nearest
        // `answers` folder beats any other.
        let rank = |Version { found, text, .. }: &Version| {
            let (turn, is_near) = (Reverse(self.turn(found)), found.node.name != wanted);
            let place =
                (found.zips, Reverse(found.copy), found.depth_in_answers().unwrap_or(usize::MAX));
            (turn, exercise.is_untouched(text), is_near, place)
        };
        let Some(best) = copies.iter().min_by_key(|copy| rank(copy)) else {
            return Ok(Err(outcome));
        };
        let is_rival =
            |copy: &&Version| copy.text != best.text && !exercise.is_untouched(&copy.text);
        if copies.iter().filter(is_rival).any(|rival| rank(rival) == rank(best)) {
            self.notes.push(format!("there are different copies of {wanted}, so none was graded"));
            return Ok(Err(AnswerOutcome::failed(
                Fault::Unusable,
                "Hand in just one copy of this answer.",
            )));
        }
        for other in &copies {
            if self.turn(other.found) < self.turn(best.found) {
                let [later, earlier] = [best, other].map(|it| &self.uploads[it.found.upload].name);
                self.notes.push(format!("the later upload {later} was graded, and not {earlier}"));
            } else if other.found.copy < best.found.copy {
                self.notes.push("of several hand-ins, the later by its number was graded".into());
            } else if is_rival(&other) {
                self.notes.push(format!("a different copy of {wanted} was not used"));
            }
        }
        let Found { node, zips, upload, .. } = best.found;
        if node.name != wanted {
            self.notes.push(format!("{} was taken to be {wanted}", node.name));
        }
        self.notes.extend((*zips > 1).then(|| "it was zipped twice, but could be read".into()));
        Ok(Ok(Answer { bytes: best.bytes[..].into(), upload: *upload }))
    }

    fn turn(&self, found: &Found) -> usize {
        if self.are_in_order { found.upload } else { 0 }
    }
}
