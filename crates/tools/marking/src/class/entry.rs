//! The things in one folder or zip, and what each one holds.

use anyhow::Result;
use hanoi_classroom::{Exercise, handout};
use hanoi_judge::hand_in::MARKER;

use crate::answers::names;
use crate::answers::search::{Dots, Found, NOT_ANSWERS, Search};
use crate::student::Label;
use crate::tree::{Allowance, Node};

pub struct Entry {
    pub node: Node,
    pub role: Role,
    /// What its name says, if that is from Canvas or Moodle.
    pub label: Option<Label>,
    /// Whether it is, or holds, a hand-in or a handout's `answers` folder.
    has_hand_in: bool,
    /// Whether it is an answer file, under its own name or the one in its label.
    pub is_one_answer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A part of one student's work, such as `answers/`, an answer file or `handout.json`.
    Part,
    /// `hand-in.zip` or a copy of it, whose name is nobody's.
    HandIn,
    /// Anything else with work in it.
    Work,
    /// A folder or an archive with no work that can be read. It may still be a student's.
    Empty,
    Stray,
}

impl Entry {
    pub fn of(
        node: Node,
        label: Option<Label>,
        exercises: &[Exercise],
        allowance: &mut Allowance,
    ) -> Result<Entry> {
        let is_one_answer = !node.is_folder() && names::meant_for(&node.name, exercises).is_some();
        let search =
            Search::through(std::slice::from_ref(&node), exercises, Dots::Search, allowance)?;

        let name = node.name.to_lowercase();
        let is_part = ["answers", "cargo.toml", MARKER, handout::FILE].contains(&&*name)
            || search.has_work()
                && (name == "src"
                    || is_one_answer && label.is_none()
                    || node.is_folder() && names::named_after(&name, exercises).is_some());
        let is_handouts = node.is_folder() && NOT_ANSWERS.contains(&&*name);
        let role = match search.has_work() {
            _ if node.is_litter() || is_handouts || name == ".." => Role::Stray,
            _ if is_part => Role::Part,
            _ if node.is_zip() && names::is_hand_in(&name) => Role::HandIn,
            true => Role::Work,
            false if name.starts_with('.') => Role::Stray,
            false if node.is_folder() || node.is_archive() || node.is_special() => Role::Empty,
            false => Role::Stray,
        };
        let is_in_answers = |(_, it): &(_, Found)| it.depth_in_answers().is_some();
        let has_hand_in = search.format.is_some() || search.candidates.iter().any(is_in_answers);
        Ok(Entry { node, role, label, has_hand_in, is_one_answer })
    }

    /// Whether it would get a row in a plain folder.
    pub fn may_be_a_student(&self) -> bool {
        matches!(self.role, Role::HandIn | Role::Work | Role::Empty)
    }

    /// Whether it is a folder with only loose answers in it.
    pub fn is_plain_copy(&self) -> bool {
        self.node.is_folder() && !self.has_hand_in
    }

    pub fn has_work(&self) -> bool {
        matches!(self.role, Role::HandIn | Role::Work)
    }
}

pub fn count(entries: &[Entry], role: Role) -> usize {
    entries.iter().filter(|entry| entry.role == role).count()
}
