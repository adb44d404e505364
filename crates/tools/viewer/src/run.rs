//! What the stepper is given: a program, lesson 1 or a move list, as numbered steps.
//!
//! A run can have 100,000 steps, so what it has most of goes into the JSON without field names.

use indexmap::IndexSet;
use serde::Serialize;

use crate::memory::Memory;

/// An index into a run's texts. A long run says the same things many times.
pub type Words = usize;

/// Anything that the stepper can step through.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Run {
    pub name: String,
    pub texts: IndexSet<String>,
    pub steps: Vec<Step>,
    /// The step to show first.
    pub opening: usize,
    /// In the order that they begin.
    pub calls: Vec<Call>,
    pub memory: Memory,
    pub source: Option<Source>,
    pub output: Option<Output>,
    pub towers: Option<TowerScenes>,
    /// The first is the headline.
    pub notes: Vec<Note>,
    /// How the moves were read.
    pub reading: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Good,
    Warn,
    Bad,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    /// Words and code, by turns.
    pub says: Vec<Words>,
    /// The newest frame.
    pub at: Place,
    /// The frame that has just gone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub ended: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub tone: Option<Tone>,
}

/// How far a call, or the top level, has got: the call's index, its line from 1, and its status.
#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "PlaceInJson"))]
#[serde(into = "PlaceInJson")]
pub struct Place {
    pub call: Option<usize>,
    pub line: Option<u32>,
    pub status: Words,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlaceInJson(Option<usize>, Option<u32>, Words);

impl From<Place> for PlaceInJson {
    fn from(Place { call, line, status }: Place) -> PlaceInJson {
        PlaceInJson(call, line, status)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Call {
    /// The call as a sentence names it.
    pub label: Words,
    pub function: Words,
    pub arguments: Vec<Argument>,
    /// Where its caller waits meanwhile.
    pub caller: Place,
    /// When it begins.
    pub step: usize,
    pub end: Option<End>,
    /// It takes no part in a recursion, so the tree hides it until asked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_helper: bool,
    /// A generator goes on from its last `yield`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_resumed: bool,
    /// What it calls each peg.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub roles: Option<Vec<Words>>,
    /// In the visualizer, the size of its tower.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub disks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub tone: Option<Tone>,
}

/// As it was when the call began. `Text` is a string until the run has stored it.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(Text = Words)))]
pub struct Argument<Text = Words> {
    pub name: Text,
    /// A `…` stands for whatever is left out.
    pub value: Text,
    /// It is the same in every call, so the tree hides it until asked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_constant: bool,
    /// What a call must write before the value, as in `step=` or `*`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub lead: Option<Text>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct End {
    pub step: usize,
    /// The value that it gives back, or the error that ends it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub value: Option<Words>,
    /// How it ends, unless it returns.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub by: Option<Interruption>,
    /// What the arguments that it has changed are now.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub leaves: Option<Words>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Interruption {
    Yield,
    Error,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Source {
    pub language: &'static str,
    pub text: String,
    /// What stands beside each line, in place of its number.
    pub margin: Option<Vec<String>>,
    pub warning: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Output {
    pub heading: String,
    pub rows: Vec<Row>,
    /// The first rows matter most, as with a compiler's errors.
    pub is_read_from_top: bool,
}

/// A line of output, or a move of a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    /// When it begins.
    pub step: usize,
    pub margin: String,
    /// Each with the step that prints it.
    pub pieces: Vec<(usize, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub tone: Option<Tone>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TowerScenes {
    /// Their names.
    pub pegs: Vec<String>,
    /// Those that are drawn, largest first.
    pub disks: Vec<u32>,
    /// How many more lie under them on each peg.
    pub buried: Vec<usize>,
    /// How many of the smallest travel as one.
    pub bundled: u32,
    /// How many there are in all, which the scenes may stop short of.
    pub moves: u64,
    pub scenes: Vec<Scene>,
}

/// The towers, from one step until the next scene's. Pegs are the letters from A onwards.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    pub step: usize,
    /// Each disk's peg, largest disk first.
    pub position: String,
    /// How many have been made.
    pub moves: u64,
    /// From which peg, and to which.
    pub moved: Option<[char; 2]>,
    /// The disk of an illegal move, or 0 if it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub refused: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Note {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub tone: Option<Tone>,
    /// The words on a button, and the step that it leads to.
    pub link: Option<(String, usize)>,
    /// The line of the source to look at.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub line: Option<u32>,
}

impl Note {
    pub fn plain(text: impl Into<String>) -> Note {
        Note { text: text.into(), tone: None, link: None, line: None }
    }
}

impl Run {
    pub fn words(&mut self, text: &str) -> Words {
        self.texts.get_index_of(text).unwrap_or_else(|| self.texts.insert_full(text.into()).0)
    }
}

/// A position in writing: each disk's peg, largest disk first.
pub fn spell(pegs: impl IntoIterator<Item = usize>) -> String {
    pegs.into_iter().map(letter).collect()
}

pub fn letter(peg: usize) -> char {
    char::from(b'A' + peg as u8)
}
