//! Picks the answer files out of a submission. Nothing else in it is ever used.

use std::collections::VecDeque;

use hanoi_text::printable;

use super::tree::Node;
use crate::hand_in;
use hanoi_classroom::files::LARGEST_ANSWER;
use hanoi_classroom::{Exercise, Fault, Outcome, handout};

/// A handout's own folders, which hold files that are named like answers.
const NOT_ANSWERS: [&str; 4] = ["checks", "tasks", "target", handout::BACKUPS];
const MOST_FILES: usize = 10_000;
const MOST_ZIPS: usize = 10;
const DEEPEST: usize = 20;

pub struct Answers {
    /// For each exercise, its answer, or the verdict if it has none to judge.
    pub each: Vec<Result<String, Outcome>>,
    /// What the marker and the student should know of the submission as a whole.
    pub notes: Vec<String>,
}

/// A file that may be an answer.
struct Candidate {
    exercise: usize,
    node: Node,
    /// How many zips it is inside.
    zips: usize,
}

#[derive(Default)]
struct Search {
    candidates: Vec<Candidate>,
    /// The names of files that were not used.
    others: Vec<String>,
    notes: Vec<String>,
}

impl Answers {
    pub(super) fn search(nodes: &[Node], exercises: &[Exercise]) -> Answers {
        let mut search = Search::default();
        if let Err(reason) = search.walk(nodes, exercises) {
            let verdict = Outcome::failed(Fault::Unusable, "The submission could not be used.");
            return Answers { each: vec![Err(verdict); exercises.len()], notes: vec![reason] };
        }
        let each = exercises.iter().enumerate().map(|(index, it)| search.choose(index, it));
        let each: Vec<_> = each.collect();
        let Search { candidates, mut others, mut notes } = search;
        let is_missing = |index| candidates.iter().all(|it| it.exercise != index);
        if candidates.is_empty() && notes.is_empty() {
            notes.push("no answer file was found".to_owned());
        }
        if (0..exercises.len()).any(is_missing) && !others.is_empty() {
            others.truncate(5);
            notes.push(format!("not named after an exercise, so not used: {}", others.join(", ")));
        }
        notes.dedup();
        Answers { each, notes: notes.iter().take(10).map(|note| printable(note)).collect() }
    }

    pub(super) fn any(&self) -> bool {
        self.each.iter().any(Result::is_ok)
    }
}

impl Search {
    /// Looks through everything, shallowest first, or says why the submission cannot be used.
    fn walk(&mut self, nodes: &[Node], exercises: &[Exercise]) -> Result<(), String> {
        let mut queue: VecDeque<_> = nodes.iter().map(|node| (node.clone(), 0, 0)).collect();
        let (mut files, mut opened) = (0, 0);
        while let Some((node, depth, zips)) = queue.pop_front() {
            let name = &node.name;
            // An upload may have lost its extension, or been given another to get past a filter.
            let is_zip = node.is_zip() || (depth <= 1 && zips == 0 && node.starts_like_a_zip());
            files += 1;
            opened += usize::from(is_zip && !node.is_litter());
            if files > MOST_FILES || opened > MOST_ZIPS {
                self.notes.push("it has too many files or zips, so some were not read".to_owned());
                break;
            } else if name == ".." {
                self.notes.push("paths that lead out of the zip were ignored".to_owned());
            } else if depth > 0 && (node.is_litter() || NOT_ANSWERS.contains(&name.as_str())) {
                continue;
            } else if node.is_special() {
                self.notes.push(format!("{name} is a link or a device, and was not read"));
            } else if node.is_folder() || is_zip {
                let zips = zips + usize::from(is_zip);
                match node.children() {
                    _ if depth == DEEPEST => {
                        self.notes.push(format!("{name} is nested too deeply"))
                    }
                    Ok(inside) => queue.extend(inside.into_iter().map(|it| (it, depth + 1, zips))),
                    Err(error) => self.notes.push(format!("{name} cannot be opened: {error}")),
                }
            } else if name == hand_in::MARKER {
                let json = hanoi_text::decode(&node.read(LARGEST_ANSWER).unwrap_or_default());
                if handout::format_of(&json).is_some_and(|format| format > hand_in::FORMAT) {
                    return Err("it was made by a newer hanoi, which is needed to grade it".into());
                }
            } else if let Some(exercise) = meant_for(name, exercises) {
                self.candidates.push(Candidate { exercise, node, zips });
            } else if !["Cargo.toml", "Cargo.lock", "README.md", handout::FILE].contains(&&**name) {
                self.others.push(node.name);
            }
        }
        Ok(())
    }

    /// The one answer to an exercise. Between files that differ, only a clear winner is taken.
    fn choose(&mut self, index: usize, exercise: &Exercise) -> Result<String, Outcome> {
        const MOST_COPIES: usize = 20;
        let wanted = exercise.file_name();
        let mut copies = Vec::new();
        let mut verdict = Outcome::failed(Fault::Missing, &format!("There is no {wanted}."));
        for copy in self.candidates.iter().filter(|it| it.exercise == index).take(MOST_COPIES) {
            match copy.node.read(LARGEST_ANSWER).map(|bytes| hanoi_text::decode(&bytes)) {
                Ok(answer) => copies.push((copy, answer)),
                Err(error) => {
                    let note = format!("{} cannot be read: {error}", copy.node.name);
                    verdict = Outcome::failed(Fault::Unusable, &format!("{note}."));
                    self.notes.push(note);
                }
            }
        }
        // Work beats a starter, the right name beats a near one, and a file beats a zip beside it.
        let rank = |(copy, answer): &(&Candidate, String)| {
            (exercise.is_untouched(answer), copy.node.name != wanted, copy.zips)
        };
        let Some(best @ (copy, answer)) = copies.iter().min_by_key(|it| rank(it)) else {
            return Err(verdict);
        };
        let mut rivals =
            copies.iter().filter(|it| it.1 != *answer && !exercise.is_untouched(&it.1));
        if rivals.clone().any(|rival| rank(rival) == rank(best)) {
            let note = format!("there are different copies of {wanted}, so none was graded");
            self.notes.push(note);
            return Err(Outcome::failed(Fault::Unusable, "Hand in just one copy of this answer."));
        }
        if rivals.next().is_some() {
            self.notes
                .push(format!("a different copy of {wanted}, zipped or renamed, was not used"));
        }
        if copy.node.name != wanted {
            self.notes.push(format!("{} was taken to be {wanted}", copy.node.name));
        }
        let twice = "it was zipped twice, but could be read".to_owned();
        if copy.zips > 1 && !self.notes.contains(&twice) {
            self.notes.push(twice);
        }
        Ok(answer.clone())
    }
}

/// The exercise that a file is named after, allowing for `Fix_Order (1).rs.txt` and the like.
pub(super) fn meant_for(file_name: &str, exercises: &[Exercise]) -> Option<usize> {
    let name = hanoi_text::slug(file_name);
    let (stem, _) =
        name.split_once('.').filter(|_| name.ends_with(".rs") || name.ends_with(".txt"))?;
    let is_copy_mark = |part: &str| {
        part == "copy" || part.trim_matches(['(', ')']).bytes().all(|byte| byte.is_ascii_digit())
    };
    let mut stem = stem;
    loop {
        if let Some(index) = exercises.iter().position(|it| hanoi_text::slug(&it.name) == stem) {
            return Some(index);
        }
        (stem, _) = stem.rsplit_once(['-', '(']).filter(|(_, mark)| is_copy_mark(mark))?;
    }
}
