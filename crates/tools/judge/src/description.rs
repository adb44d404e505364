//! One exercise in writing, as `exercise.toml` describes it and as a handout carries it.

use std::ops::Not;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::prediction::Form;
use crate::recursion::Demands;
use crate::{AnswerLanguage, Fault, text};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Description {
    // These come from the folder's name and its other files.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub task: String,
    #[serde(default)]
    pub starter: String,
    /// A lecturer's own way to call the answer. It takes the place of the signature.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub check: String,
    /// The key of its language. Format 1 had only one.
    #[serde(default = "first_language")]
    pub language: String,

    /// One for each function that the cases call.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) signature: Vec<String>,
    #[serde(default = "one")]
    pub points: f64,
    /// Whether an answer has to use recursion.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub recursive: bool,
    /// How many recursive calls one of the answer's calls must make.
    #[serde(default)]
    pub(crate) branches: usize,
    #[serde(default)]
    pub demands: Demands,
    /// Whether the items of a list, or the lines of a result, may come in any order.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) any_order: bool,
    /// How far a fraction may be out, as a share of its size, or of 1 if it is smaller than that.
    #[serde(default = "a_billionth")]
    pub(crate) tolerance: f64,

    pub kind: Kind,
    pub lesson: Option<u32>,
    /// Its place among the exercises of its lesson.
    #[serde(default)]
    pub step: u32,
    pub hints: Vec<String>,
    #[serde(default = "three")]
    pub(crate) pegs: usize,
    /// The only moves allowed, such as `AB`. If there are none, all are.
    #[serde(default)]
    pub(crate) allowed: Vec<String>,
    /// The size of the call stack. A small one rules out deep recursion.
    #[serde(default = "roomy")]
    pub stack_kb: u16,
    pub(crate) practice: Vec<Written>,
    #[serde(default, skip_serializing)]
    pub(crate) marking: Vec<Written>,
    #[serde(default, rename = "mistake")]
    pub mistakes: Vec<Mistake>,
}

fn roomy() -> u16 {
    8 << 10
}

fn one() -> f64 {
    1.0
}

fn a_billionth() -> f64 {
    1e-9
}

fn first_language() -> String {
    "rust".into()
}

fn three() -> usize {
    3
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Predict,
    Fix,
    Write,
    Extend,
}

/// A case, in writing.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Written {
    /// A call, such as `count(3)`, or the label of a question to predict.
    pub input: String,
    #[serde(flatten)]
    pub wanted: Wanted,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "beside `input`, a case has `expect`, or `start`, `goal` and `shortest`")]
pub enum Wanted {
    Lines {
        expect: String,
    },
    Moves(Journey),
    /// A prediction's answer, in a form that can be compared but not read.
    Sealed {
        form: Form,
        digest: String,
    },
    /// Whatever the solution gives. Loading an exercise fills it in.
    Unstated {},
}

/// Two positions, and the fewest moves between them.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Journey {
    pub start: String,
    pub goal: String,
    pub shortest: usize,
}

/// A known wrong answer, and the signs by which the first failing case gives it away.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub name: String,
    pub input: Option<String>,
    /// The lines with which the result begins.
    pub gives: Option<String>,
    #[serde(default)]
    pub faults: Vec<Fault>,
    pub cause: String,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Predict => "predict",
            Kind::Fix => "fix",
            Kind::Write => "write",
            Kind::Extend => "extend",
        }
    }

    pub fn extension(self, language: AnswerLanguage) -> &'static str {
        if self == Kind::Predict { "txt" } else { language.extension() }
    }
}

impl Description {
    /// Whether `answer` is still the starter, give or take spacing.
    pub fn is_untouched(&self, answer: &str) -> bool {
        answer.split_whitespace().eq(self.starter.split_whitespace())
    }

    pub fn has_small_stack(&self) -> bool {
        self.stack_kb < roomy()
    }

    pub fn has_same_practice(&self, other: &Description) -> bool {
        self.practice == other.practice
    }

    pub fn without_marking(&self) -> Description {
        Description { marking: Vec::new(), ..self.clone() }
    }

    pub fn without_recursion(&self) -> Description {
        Description { recursive: false, branches: 0, ..self.clone() }
    }

    /// Whether a case leaves its result to the solution.
    pub fn has_unstated(&self) -> bool {
        self.written().any(|case| case.wanted == Wanted::Unstated {})
    }

    /// Whether a case is judged by the rules of the puzzle.
    pub fn has_journeys(&self) -> bool {
        self.written().any(|case| matches!(case.wanted, Wanted::Moves(_)))
    }

    pub(crate) fn written(&self) -> impl Iterator<Item = &Written> {
        self.practice.iter().chain(&self.marking)
    }

    pub(crate) fn peg_index(&self, letter: char) -> Option<usize> {
        ('A'..='Z').take(self.pegs).position(|peg| peg == letter)
    }

    /// Refuses what would otherwise go wrong later, in a path, a build or a gradebook.
    pub(crate) fn validate(&self) -> Result<()> {
        validate_name(&self.name)?;
        let hints = self.hints.len();
        ensure!((1..=3).contains(&hints), "there must be 1 to 3 hints, not {hints}");
        ensure!(are_points(self.points), "`points` must be from 0 to 10,000");
        ensure!(
            self.kind != Kind::Predict || !(self.recursive || self.any_order),
            "`recursive` and `any_order` are for code, and not for a prediction"
        );
        ensure!(self.recursive || self.branches == 0, "`branches` needs `recursive = true`");
        ensure!((0.0..1.0).contains(&self.tolerance), "`tolerance` must be from 0 to below 1");
        ensure!((3..=26).contains(&self.pegs), "`pegs` must be from 3 to 26");
        ensure!(self.stack_kb >= 64, "`stack_kb` must be 64 or more");
        ensure!(!self.practice.is_empty(), "`practice` needs at least one case");
        ensure!(
            self.kind != Kind::Predict || self.marking.is_empty(),
            "a prediction cannot have `marking` cases, as the student would never be asked them"
        );
        for route in &self.allowed {
            let is_route = route.len() == 2 && self.are_pegs(route);
            ensure!(is_route, "{route:?} in `allowed` is not two pegs, such as \"AB\"");
        }
        for Written { input, .. } in self.written() {
            ensure!(text::lines(input).count() == 1, "the input {input:?} must be one line");
        }
        for Mistake { name, input, gives, faults, .. } in &self.mistakes {
            let has_sign = input.is_some() || gives.is_some() || !faults.is_empty();
            ensure!(has_sign, "the mistake {name:?} needs `input`, `gives` or `faults`");
        }
        self.written().try_for_each(|case| self.validate_case(case))
    }

    fn validate_case(&self, Written { input, wanted }: &Written) -> Result<()> {
        match (self.kind == Kind::Predict, wanted) {
            (true, Wanted::Sealed { .. }) | (false, Wanted::Lines { .. } | Wanted::Unstated {}) => {
            }
            (false, Wanted::Moves(Journey { start, goal, .. })) => ensure!(
                start.len() == goal.len() && self.are_pegs(start) && self.are_pegs(goal),
                "in {input:?}, `start` and `goal` must each give one peg for each disk, as in AAC"
            ),
            _ => bail!("the case {input:?} needs `expect`"),
        }
        Ok(())
    }

    fn are_pegs(&self, letters: &str) -> bool {
        letters.chars().all(|letter| self.peg_index(letter).is_some())
    }
}

pub fn validate_name(name: &str) -> Result<()> {
    // The gradebook's own columns, and the names that the handout's build uses.
    const TAKEN: [&str; 9] =
        ["student", "id", "total", "note", "kit", "build", "deps", "examples", "incremental"];
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    ensure!(
        name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain),
        "the name {name:?} may hold only small letters, digits, hyphens and underscores"
    );
    ensure!(!TAKEN.contains(&name), "the name {name:?} is reserved; choose another");
    Ok(())
}

pub fn are_points(points: f64) -> bool {
    points.is_sign_positive() && points <= 10_000.0
}
