//! One exercise, as `exercise.toml` describes it and as a handout carries it.

use std::ops::Not;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::form::Form;
use crate::{AnswerLanguage, Fault, Outcome, text};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    // These come from the folder's name and its other files.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub task: String,
    #[serde(default)]
    pub starter: String,
    #[serde(default)]
    pub(crate) check: String,
    #[serde(skip)]
    pub(crate) solution: String,
    /// Where it came from, if it is a lecturer's own.
    #[serde(skip)]
    pub(crate) folder: Option<PathBuf>,

    // A handout has these four only if it needs them, so that it can stay in format 1.
    #[serde(default, skip_serializing_if = "is_rust")]
    pub language: AnswerLanguage,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub points: f64,
    /// Whether an answer has to use recursion.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub recursive: bool,
    /// Whether the items of a list, or the lines of a result, may come in any order.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) any_order: bool,

    pub kind: Kind,
    pub lesson: Option<u32>,
    /// Its place among the exercises of its lesson.
    #[serde(default)]
    pub(crate) step: u32,
    pub hints: Vec<String>,
    #[serde(default = "three")]
    pub(crate) pegs: usize,
    /// The only moves allowed, such as `AB`. If there are none, all are.
    #[serde(default)]
    pub(crate) allowed: Vec<String>,
    /// The size of the call stack. A small one rules out deep recursion.
    #[serde(default = "roomy")]
    pub(crate) stack_kb: u16,
    pub(crate) practice: Vec<Case>,
    #[serde(default, skip_serializing)]
    pub(crate) marking: Vec<Case>,
    #[serde(default, rename = "mistake")]
    pub mistakes: Vec<Mistake>,
}

pub(crate) fn roomy() -> u16 {
    8 << 10
}

fn one() -> f64 {
    1.0
}

fn is_one(points: &f64) -> bool {
    *points == one()
}

fn is_rust(language: &AnswerLanguage) -> bool {
    *language == AnswerLanguage::Rust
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

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Case {
    /// A call, such as `count(3)`, or the label of a question to predict.
    pub input: String,
    #[serde(flatten)]
    pub wanted: Wanted,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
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
#[derive(Clone, Debug, Deserialize, Serialize)]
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

    pub(crate) fn extension(self, language: AnswerLanguage) -> &'static str {
        if self == Kind::Predict { "txt" } else { language.extension() }
    }
}

impl Exercise {
    pub fn file_name(&self) -> String {
        format!("{}.{}", self.name, self.extension())
    }

    /// What an answer in the other language would be called.
    pub fn other_file_name(&self) -> Option<String> {
        let extension = self.language.other().extension();
        (self.kind != Kind::Predict).then(|| format!("{}.{extension}", self.name))
    }

    pub(crate) fn extension(&self) -> &'static str {
        self.kind.extension(self.language)
    }

    /// What becomes of an answer in the other language.
    pub fn in_wrong_language(&self) -> Outcome {
        let (wanted, other) = (self.language.name(), self.language.other().name());
        let story = format!(
            "Your answer is in {other}, but this exercise is set in {wanted}. Write it in \
             {wanted}, in {}.",
            self.answer_path()
        );
        Outcome::failed(Fault::Unusable, &story)
    }

    pub fn is_own(&self) -> bool {
        self.folder.is_some()
    }

    /// The solution, if anyone can read it in the course's own files.
    pub fn public_solution(&self) -> Option<&str> {
        Some(self.solution.as_str()).filter(|it| !self.is_own() && !it.is_empty())
    }

    /// Whether the first release could read it.
    pub(crate) fn fits_format_1(&self) -> bool {
        let is_plain = is_rust(&self.language) && is_one(&self.points);
        let is_judged_plainly = !self.recursive && !self.any_order;
        is_plain && is_judged_plainly && self.lesson.is_some() && self.hints.len() == 3
    }

    /// The place of a case to show. The first ones are too small to show much.
    pub(crate) fn example(&self) -> usize {
        self.practice.len() / 3
    }

    /// Where the answer is, inside a handout or a hand-in.
    pub fn answer_path(&self) -> String {
        format!("answers/{}", self.file_name())
    }

    /// Whether `answer` is still the starter, give or take spacing.
    pub fn is_untouched(&self, answer: &str) -> bool {
        answer.split_whitespace().eq(self.starter.split_whitespace())
    }

    pub(crate) fn cases(&self) -> impl Iterator<Item = &Case> {
        self.practice.iter().chain(&self.marking)
    }

    pub(crate) fn peg_index(&self, letter: char) -> Option<usize> {
        ('A'..='Z').take(self.pegs).position(|peg| peg == letter)
    }

    /// Refuses what would otherwise go wrong later, in a path, a build or a gradebook.
    pub(crate) fn validate(&self) -> Result<()> {
        self.validate_shape()?;
        self.cases().try_for_each(|case| self.validate_case(case))
    }

    /// The part of [`Self::validate`] that needs no case's result.
    pub(crate) fn validate_shape(&self) -> Result<()> {
        validate_name(&self.name)?;
        let hints = self.hints.len();
        ensure!((1..=3).contains(&hints), "there must be 1 to 3 hints, not {hints}");
        ensure!(are_points(self.points), "`points` must be from 0 to 10,000");
        ensure!(
            self.kind != Kind::Predict || !(self.recursive || self.any_order),
            "`recursive` and `any_order` are for code, and not for a prediction"
        );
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
        for Case { input, .. } in self.cases() {
            ensure!(text::lines(input).count() == 1, "the input {input:?} must be one line");
        }
        for Mistake { name, input, gives, faults, .. } in &self.mistakes {
            let has_sign = input.is_some() || gives.is_some() || !faults.is_empty();
            ensure!(has_sign, "the mistake {name:?} needs `input`, `gives` or `faults`");
        }
        Ok(())
    }

    fn validate_case(&self, Case { input, wanted }: &Case) -> Result<()> {
        match (self.kind == Kind::Predict, wanted) {
            (true, Wanted::Sealed { .. }) | (false, Wanted::Lines { .. }) => {}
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

pub(crate) fn validate_name(name: &str) -> Result<()> {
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

pub(crate) fn are_points(points: f64) -> bool {
    points.is_sign_positive() && points <= 10_000.0
}

/// The place in `names` of the exercise that the user means by `typed`, which may be its file.
pub fn find(names: &[String], typed: &str) -> Result<usize> {
    let file = typed.trim().rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or_default();
    let wanted = hanoi_text::slug(file.split('.').next().unwrap_or_default());
    if let Some(found) = names.iter().position(|name| hanoi_text::slug(name) == wanted) {
        return Ok(found);
    }
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    bail!("there is no exercise {typed:?}; {}", hanoi_text::did_you_mean(&wanted, &names))
}
