//! Python's errors, in a beginner's words. Each comes as a traceback from `template/harness.py`.

use hanoi_text::quote;

use crate::judge::flaw::Flaw;
use crate::judge::job::Job;
use crate::{AnswerLanguage, Failure, Fault, Outcome};

/// Words in a syntax error, and what they suggest.
const SYNTAX: [(&str, &str); 6] = [
    ("TabError", "It mixes tabs and spaces. Indent every line with spaces, four for each level."),
    (
        "expected an indented block",
        "After a line that ends in `:`, the next line must be indented four spaces further.",
    ),
    (
        "IndentationError",
        "Its indentation is wrong. The lines of one block must all start in the same column.",
    ),
    ("U+", "It has a curly quote or a special space, as pasted text does. Type that line again."),
    ("outside function", "A line has slipped out of its function. Indent it, to put it back."),
    (
        "",
        "Look at the marked place, and at the line before it. Is a `:`, a bracket or a quote \
         missing, or is there `=` where `==` is meant?",
    ),
];

/// Words in an error, and what they mean.
const ERRORS: [(&str, &str); 11] = [
    ("NotImplementedError", "It reached `raise NotImplementedError`: put your code in its place."),
    ("UnboundLocalError", "It uses a variable before this call has given it a value."),
    ("NameError", "It uses a name that has no value. Check the spelling, and quote any text."),
    ("IndexError", "It asks for an item that is not there. Could the list or text be empty?"),
    ("KeyError", "It looks up a key that is not in the dictionary."),
    ("ZeroDivisionError", "It divides by zero."),
    ("EOFError", "It calls `input()`, but nobody is typing. Use the function's parameters."),
    ("ModuleNotFoundError", "An answer can import only from Python's standard library."),
    ("positional argument", "A call has too many arguments, or too few."),
    ("NoneType", "It uses `None` as if it were a value."),
    ("TypeError", "It uses a value of the wrong type, such as text where a number is needed."),
];

/// For a file that Python cannot read.
pub fn reading(job: Job, error: &str) -> Failure {
    let is_rust = job.answer.lines().any(|line| line.trim_start_matches("pub ").starts_with("fn "));
    if is_rust && let Outcome::Failed(failure) = job.exercise.in_wrong_language() {
        return failure;
    }
    let line = error.lines().nth(1).unwrap_or_default();
    let advice =
        match ["(from", " from,", " from:", " from)", ", from "].iter().any(|it| line.contains(it))
        {
            true => "`from` is one of Python's own words, so it cannot be a name. Use `source`.",
            false => meaning(&SYNTAX, error),
        };
    let story = format!("Python cannot read your answer. {advice}");
    let failure = Failure::new(Fault::Compile, &[story, quote(error, 10)]);
    Failure { language: AnswerLanguage::Python, ..failure }
}

pub fn raising(traceback: &str) -> Flaw {
    let story = format!("Your code stopped with an error. {}", meaning(&ERRORS, traceback));
    Flaw::new(Fault::Panic, format!("{}\n\n{}", story.trim_end(), quote(traceback, 10)))
}

/// For an error that came about outside the answer.
pub fn in_check(traceback: &str) -> Flaw {
    let story = format!(
        "The check cannot call your function, or cannot use what it returns. Keep the `def` line \
         exactly as the starter had it, and return what the task asks for.\n\n{}",
        quote(headline(traceback), 1)
    );
    Flaw { check_error: Some(quote(traceback, 10)), ..Flaw::new(Fault::Panic, story) }
}

/// The line that names the error.
pub fn headline(traceback: &str) -> &str {
    let is_place = |line: &&str| line.starts_with(' ') || line.contains(".py, line ");
    traceback.lines().find(|line| !is_place(line)).unwrap_or_default()
}

fn meaning(table: &[(&str, &'static str)], traceback: &str) -> &'static str {
    table.iter().find(|(sign, _)| headline(traceback).contains(sign)).map_or("", |row| row.1)
}
