//! Answers as beginners write them, and what each is told.

mod java;
mod ladder;
mod own;
mod predictions;
mod proof;
mod python;
mod rust;
mod shortest;

use hanoi_classroom::{
    AnswerLanguage, AnswerOutcome, CAPS, Exercise, Fault, Judge, catalogue::Choice,
};
use hanoi_runner::Caps;

const RUST: AnswerLanguage = &hanoi_languages::rust::Rust;
const PYTHON: AnswerLanguage = &hanoi_languages::python::Python;
const JAVA: AnswerLanguage = &hanoi_languages::java::Java;

/// One exercise, and a judge for it.
struct Bench {
    exercise: Exercise,
    judge: Judge,
}

impl Bench {
    fn new(name: &str, language: AnswerLanguage) -> Bench {
        let choice =
            Choice { only: vec![name.into()], language: Some(language), ..Choice::default() };
        Bench { exercise: choice.exercises().unwrap().remove(0), judge: Judge::new(CAPS) }
    }

    fn with(self, caps: Caps) -> Bench {
        Bench { judge: Judge::new(caps), ..self }
    }

    fn solution(&self) -> &str {
        self.exercise.public_solution().unwrap()
    }

    /// The solution, with `new` in place of `old`.
    #[track_caller]
    fn edited(&self, old: &str, new: &str) -> String {
        assert!(self.solution().contains(old), "the solution has no {old:?}");
        self.solution().replacen(old, new, 1)
    }

    fn outcome(&self, answer: &str) -> AnswerOutcome {
        self.judge.judge(&self.exercise, answer, &|| false).unwrap()
    }

    /// Whether `answer` passes each marking case.
    fn cases(&self, answer: &str) -> Vec<bool> {
        self.judge.judge_all(&self.exercise, answer, &|| false).unwrap().1
    }

    #[track_caller]
    fn passes(&self, answer: &str) {
        assert_eq!(self.outcome(answer), AnswerOutcome::Passed, "{answer}");
    }

    /// Asserts that the feedback has all of `words`, and returns it.
    #[track_caller]
    fn fails(&self, answer: &str, fault: Fault, words: &[&str]) -> String {
        let AnswerOutcome::Failed(failure) = self.outcome(answer) else {
            panic!("it passes:\n{answer}")
        };
        let has_words = words.iter().all(|words| failure.feedback().contains(words));
        assert!(failure.fault == fault && has_words, "{:?}: {}", failure.fault, failure.feedback());
        failure.feedback()
    }

    /// The arguments and the result of each practice case, as a handout shows them.
    fn practice(&self) -> Vec<(String, String)> {
        let handout = serde_json::to_value(&self.exercise.description).unwrap();
        let pair = |case: &serde_json::Value| {
            let input = case["input"].as_str().unwrap();
            (
                input[input.find('(').unwrap()..].to_owned(),
                case["expect"].as_str().unwrap().to_owned(),
            )
        };
        handout["practice"].as_array().unwrap().iter().map(pair).collect()
    }
}
