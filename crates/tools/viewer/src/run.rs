//! What the stepper is given: a program, lesson 1 or a move list, as numbered steps.
//!
//! `page/data.js` describes each field.

use indexmap::IndexSet;
use serde::Serialize;

/// An index into a run's texts. A long run says the same things many times.
pub type Words = usize;

#[derive(Default, Serialize)]
pub struct Run {
    pub name: String,
    pub texts: IndexSet<String>,
    pub steps: Vec<Step>,
    pub opening: usize,
    pub calls: Vec<Call>,
    pub source: Option<Source>,
    pub output: Option<Output>,
    pub towers: Option<Towers>,
    pub notes: Vec<Note>,
    pub reading: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Good,
    Warn,
    Bad,
}

#[derive(Serialize)]
pub struct Step {
    pub says: Vec<Words>,
    pub at: Place,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tone: Option<Tone>,
}

/// How far a call, or the top level, has got.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Place {
    pub call: Option<usize>,
    pub line: Option<u32>,
    pub status: Words,
}

#[derive(Serialize)]
pub struct Call {
    pub label: Words,
    pub function: Words,
    pub arguments: Vec<[Words; 2]>,
    pub depth: usize,
    pub caller: Place,
    pub step: usize,
    pub end: Option<(usize, Words)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<Words>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tone: Option<Tone>,
}

#[derive(Clone, Serialize)]
pub struct Source {
    pub language: &'static str,
    pub text: String,
    pub margin: Option<Vec<String>>,
    pub warning: Option<&'static str>,
}

#[derive(Serialize)]
pub struct Output {
    pub heading: String,
    pub rows: Vec<Row>,
}

#[derive(Serialize)]
pub struct Row {
    pub step: usize,
    pub margin: String,
    pub pieces: Vec<(usize, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tone: Option<Tone>,
}

#[derive(Serialize)]
pub struct Towers {
    pub pegs: Vec<String>,
    pub disks: Vec<u32>,
    pub buried: Vec<usize>,
    pub bundled: u32,
    pub moves: u64,
    pub scenes: Vec<Scene>,
}

#[derive(Serialize)]
pub struct Scene {
    pub step: usize,
    pub position: String,
    pub moves: u64,
    pub moved: Option<[char; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<u32>,
}

#[derive(Serialize)]
pub struct Note {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tone: Option<Tone>,
    /// The words on a button, and the step that it leads to.
    pub link: Option<(String, usize)>,
}

impl Note {
    pub fn plain(text: impl Into<String>) -> Note {
        Note { text: text.into(), tone: None, link: None }
    }
}

/// The step that shows an event, or a move of a list. Step 0 comes before any.
pub fn step_of(event: usize) -> usize {
    event + 1
}

/// A position in writing: each disk's peg, largest disk first.
pub fn spell(pegs: impl IntoIterator<Item = usize>) -> String {
    pegs.into_iter().map(letter).collect()
}

pub fn letter(peg: usize) -> char {
    char::from(b'A' + peg as u8)
}
