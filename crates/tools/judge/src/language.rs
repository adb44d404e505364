//! What the judge needs to be told about a language.

use std::fmt;

use crate::{Fault, Stop, Trouble, Value};

pub type AnswerLanguage = &'static dyn Language;

pub trait Language: Sync {
    fn name(&self) -> &'static str;

    fn extension(&self) -> &'static str;

    /// Its name in flags and files.
    fn key(&self) -> String {
        self.name().to_lowercase()
    }

    /// What the answer to the exercise `name` is called, without its extension.
    fn file_stem(&self, name: &str) -> String {
        name.to_owned()
    }

    /// Its spelling of a signature's function.
    fn function_name(&self, name: &str) -> String {
        name.to_owned()
    }

    fn write(&self, value: &Value) -> String;

    /// Its spelling of an input that no signature describes.
    fn adapt_call(&self, text: &str) -> String {
        text.to_owned()
    }

    /// The same for the lines of a result.
    fn adapt_result(&self, text: &str) -> String {
        text.to_owned()
    }

    /// Whether `source`, which another language refuses, is plainly in this one.
    fn is_language_of(&self, source: &str) -> bool;

    /// A few words for a table.
    fn label(&self, fault: Fault) -> &'static str {
        fault.label()
    }

    /// Why a run stopped, if this language says so in a way of its own.
    fn explain(&self, stop: &Stop) -> Option<Trouble>;

    /// The likely cause, if it is a slip that beginners make in this language.
    fn slip(&self, symptoms: &Symptoms) -> Option<Slip>;

    /// Where to look for a value that outlives a case.
    fn lasting_values(&self) -> &'static str;
}

/// A cause that any exercise can have, in words.
#[derive(Clone, Copy)]
pub enum Slip {
    /// The code shows it, and nobody writes it on purpose.
    Seen(&'static str),
    /// It fits the symptoms, but an exercise may know better.
    Suspected(&'static str),
}

/// What there is to go by, when a case has failed.
pub struct Symptoms<'a> {
    pub answer: &'a str,
    pub input: &'a str,
    pub fault: Fault,
    /// The right result and the answer's, as their language writes them.
    pub right: &'a str,
    pub given: &'a str,
    /// Empty unless it stopped with one.
    pub error: &'a str,
}

impl Symptoms<'_> {
    /// The parts of the answer that are outside strings and comments, near enough for a hint.
    pub fn code(&self, comment: &str) -> String {
        let lines = self.answer.split("\"\"\"").step_by(2).flat_map(str::lines);
        let lines = lines.map(|line| line.split(comment).next().unwrap_or_default());
        lines.flat_map(|line| line.split('"').step_by(2).chain(["\n"])).collect()
    }
}

impl PartialEq for dyn Language {
    fn eq(&self, other: &dyn Language) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Debug for dyn Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
