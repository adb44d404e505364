//! Looks through all that one student sent, for the files that may be answers.

use std::collections::VecDeque;
use std::io;

use anyhow::{Context, Result};
use hanoi_classroom::{Exercise, handout};
use hanoi_files::MAX_SOURCE;
use hanoi_judge::hand_in::{FORMAT, MARKER};

use super::names;
use crate::tree::{Allowance, Node, is_the_machines};

/// A handout's own folders, which hold files that are named like answers.
pub const NOT_ANSWERS: [&str; 4] = ["checks", "tasks", "target", handout::BACKUPS];
const MOST_FILES: usize = 10_000;
const MOST_ZIPS: usize = 10;
const DEEPEST: usize = 20;

/// What to do with names that start with a dot. In a student's work they are an editor's copies, but
/// in a class they may be students.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dots {
    Skip,
    Search,
}

/// A file or folder, and how it was reached.
#[derive(Clone)]
pub struct Found {
    pub node: Node,
    /// Which of the student's uploads it is in.
    pub upload: usize,
    /// How many zips it is inside.
    pub zips: usize,
    /// The number of the copy of `hand-in.zip` that it is inside.
    pub copy: u64,
    depth: usize,
}

impl Found {
    /// How deep it is, if it is in a folder called `answers`.
    pub fn depth_in_answers(&self) -> Option<usize> {
        (self.node.path.rsplit('/').nth(1) == Some("answers")).then_some(self.depth)
    }
}

#[derive(Default)]
pub struct Search {
    /// Each file that is named after an exercise, with the exercise's index.
    pub candidates: Vec<(usize, Found)>,
    /// The names of files that were not used.
    pub others: Vec<String>,
    pub notes: Vec<String>,
    /// The newest format that a hand-in in it states.
    pub format: Option<u64>,
    /// Whether it reached a limit before it had seen everything.
    pub is_cut_short: bool,
}

impl Search {
    /// Looks through `uploads`, shallowest first. An `Err` is the fault of the marker's machine.
    pub fn through(
        uploads: &[Node],
        exercises: &[Exercise],
        dots: Dots,
        allowance: &mut Allowance,
    ) -> Result<Search> {
        let start = |(upload, node): (_, &Node)| Found {
            node: node.clone(),
            upload,
            zips: 0,
            copy: 0,
            depth: 0,
        };
        let mut queue: VecDeque<Found> = uploads.iter().enumerate().map(start).collect();
        let mut search = Search::default();
        let (mut files, mut opened) = (0, 0);
        while let Some(found) = queue.pop_front() {
            let Found { node, depth, zips, .. } = &found;
            let name = node.name.as_str();
            let is_hidden = dots == Dots::Skip && name != ".." && name.starts_with('.');
            if node.is_litter() || *depth > 0 && (is_hidden || NOT_ANSWERS.contains(&name)) {
                continue;
            }
            // An upload may have lost its extension, or been given another to get past a filter.
            let is_zip = node.is_zip() || (*depth <= 1 && *zips == 0 && node.starts_like_a_zip());
            files += 1;
            opened += usize::from(node.is_zip());
            if files > MOST_FILES || opened > MOST_ZIPS {
                search.is_cut_short = true;
                search.notes.push("it has too many files or zips, so some were not read".into());
                break;
            } else if let Some(note) = obstacle(&found) {
                search.notes.push(note);
            } else if node.is_folder() || is_zip {
                let inside = search.open(&found, is_zip, allowance)?;
                queue.extend(inside.into_iter().take((MOST_FILES + 1).saturating_sub(queue.len())));
            } else {
                search.sort(found, exercises);
            }
        }
        Ok(search)
    }

    /// Whether there is, or may be, work in it.
    pub fn has_work(&self) -> bool {
        !self.candidates.is_empty() || self.format.is_some() || self.is_cut_short
    }

    fn open(
        &mut self,
        found: &Found,
        is_zip: bool,
        allowance: &mut Allowance,
    ) -> Result<Vec<Found>> {
        let Found { node, upload, zips, copy, depth } = found;
        // What Word or LibreOffice saves is a zip too.
        let is_own_part = |it: &Node| ["[Content_Types].xml", "META-INF"].contains(&&*it.name);
        let is_disguised = is_zip && !node.is_zip();
        let inside = match unless_ours(node.children(allowance), node)? {
            Ok(inside) if !is_disguised || !inside.iter().any(is_own_part) => inside,
            Err(error) if !is_disguised => {
                self.is_cut_short |= error.kind() == io::ErrorKind::FileTooLarge;
                self.notes.push(format!("{} cannot be opened: {error}", node.name));
                Vec::new()
            }
            _ => {
                self.others.push(node.name.clone());
                Vec::new()
            }
        };
        let (zips, copy) = (zips + usize::from(is_zip), names::copy_number(&node.name).max(*copy));
        let within = |node| Found { node, upload: *upload, zips, copy, depth: depth + 1 };
        Ok(inside.into_iter().map(within).collect())
    }

    fn sort(&mut self, found: Found, exercises: &[Exercise]) {
        let name = found.node.name.as_str();
        if name == MARKER {
            let json = hanoi_text::decode(&found.node.read(MAX_SOURCE).unwrap_or_default());
            self.format = self.format.max(handout::format_of(&json).or(Some(FORMAT)));
        } else if let Some(exercise) = names::meant_for(name, exercises) {
            self.candidates.push((exercise, found));
        } else if !["Cargo.toml", "Cargo.lock", "README.md", handout::FILE].contains(&name) {
            self.others.push(found.node.name);
        }
    }
}

/// Why something is not looked at.
fn obstacle(Found { node, depth, .. }: &Found) -> Option<String> {
    let name = &node.name;
    match node {
        _ if name == ".." => Some("paths that lead out of the zip were ignored".into()),
        _ if node.is_hidden_entry() => {
            Some("of two entries with one name, the last was read".into())
        }
        _ if node.is_special() => Some(format!("{name} is a link or a device, and was not read")),
        _ => (*depth > DEEPEST).then(|| format!("{name} is nested too deeply")),
    }
}

/// Passes on what came of reading `node`, unless the marker's machine failed to read it.
pub fn unless_ours<T>(read: io::Result<T>, node: &Node) -> Result<io::Result<T>> {
    match read {
        Err(error) if is_the_machines(&error) => {
            Err(error).with_context(|| format!("cannot read {}", hanoi_text::printable(&node.path)))
        }
        read => Ok(read),
    }
}
