//! Python's errors, in a beginner's words. Each comes as a traceback from `harness/harness.py`.

use hanoi_judge::{Clue, Fault, Flaw, Part, Slip, Stop, Symptoms, Trouble};
use hanoi_runner::{Cap, Ending};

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

/// Words in an error that a line gives whatever the case, and what they mean.
const MISWRITTEN: [(&str, &str); 9] = [
    ("name 'true'", "Python writes `True` with a capital letter."),
    ("name 'false'", "Python writes `False` with a capital letter."),
    (
        "NameError",
        "It uses a name that has no value. Check the spelling, and quote any text. A name from \
         Python's library needs an import, such as `from functools import cache`.",
    ),
    ("'list' object has no attribute", "A list has nothing of that name. Check the spelling."),
    ("'str' object has no attribute", "A string has nothing of that name. Check the spelling."),
    (
        "is not callable",
        "It calls something that is not a function. To pass a function on, write its name with no \
         brackets. To multiply, write `*`.",
    ),
    ("EOFError", "It calls `input()`, but nobody is typing. Use the function's parameters."),
    ("ModuleNotFoundError", "An answer can import only from Python's standard library."),
    ("positional argument", "A call has too many arguments, or too few."),
];

/// The same for other errors.
const ERRORS: [(&str, &str); 7] = [
    ("NotImplementedError", "It reached `raise NotImplementedError`: put your code in its place."),
    ("UnboundLocalError", "It uses a variable before this call has given it a value."),
    (
        "IndexError",
        "It asks for an item that is not there. Could the input be empty, or too short?",
    ),
    ("KeyError", "It looks up a key that is not in the dictionary."),
    ("ZeroDivisionError", "It divides by zero."),
    ("NoneType", "It uses `None` as if it were a value."),
    ("TypeError", "It uses a value of the wrong type, such as text where a number is needed."),
];

pub fn explain(stop: &Stop) -> Option<Trouble> {
    let raises = |error: &str, kind: &str| headline(error).starts_with(kind);
    Some(match stop {
        Stop::Error(error) if raises(error, "RecursionError") => Trouble::TooDeep(
            "Your code stopped with a RecursionError: too many calls were waiting for other calls \
             to return. Python allows about 1,000.",
        ),
        Stop::Error(error) if raises(error, "MemoryError") => Trouble::Capped(Cap::Memory),
        // Python turns the system's signal into an error.
        Stop::Error(error) if raises(error, "OSError: [Errno 27]") => Trouble::Capped(Cap::Files),
        Stop::Error(error) => Trouble::Other(raising(error)),
        Stop::InCheck(error) => Trouble::Other(in_check(error)),
        Stop::Unreadable(error) => Trouble::Other(reading(error)),
        // An older Python ends this way once its own limit has been raised.
        Stop::Silent { ending: Ending::SegmentationFault, .. } => Trouble::OVERFLOW,
        Stop::Silent { .. } => return None,
    })
}

fn reading(error: &str) -> Flaw {
    let line = error.lines().nth(1).unwrap_or_default();
    let advice =
        match ["(from", " from,", " from:", " from)", ", from "].iter().any(|it| line.contains(it))
        {
            true => "`from` is one of Python's own words, so it cannot be a name. Use `source`.",
            false => meaning(&SYNTAX, error),
        };
    let story = format!("Python cannot read your answer. {advice}");
    Flaw::new(Fault::Compile, story).with(Part::code(error, 10))
}

fn raising(traceback: &str) -> Flaw {
    let clues = [("NotImplementedError", Clue::Gap), ("IndexError", Clue::BaseCase)];
    let clue = clues.into_iter().find(|(kind, _)| headline(traceback).starts_with(kind));
    let (advice, clue) = match meaning(&MISWRITTEN, traceback) {
        "" => (meaning(&ERRORS, traceback), clue.map(|it| it.1)),
        advice => (advice, Some(Clue::Sure)),
    };
    let story = format!("Your code stopped with an error. {advice}");
    Flaw { clue, ..Flaw::new(Fault::Panic, story.trim_end()).with(Part::code(traceback, 10)) }
}

fn in_check(traceback: &str) -> Flaw {
    let story = "The check cannot call your function, or cannot use what it returns. Keep the `def` \
                 line exactly as the starter had it, and return what the task asks for.";
    let flaw = Flaw::new(Fault::Panic, story).with(Part::code(headline(traceback), 1));
    Flaw { check_error: Some(hanoi_text::quote(traceback, 10)), ..flaw }
}

/// The line that names the error.
fn headline(traceback: &str) -> &str {
    let is_place = |line: &&str| line.starts_with(' ') || line.contains(".py, line ");
    traceback.lines().find(|line| !is_place(line)).unwrap_or_default()
}

fn meaning(table: &[(&str, &'static str)], traceback: &str) -> &'static str {
    table.iter().find(|(sign, _)| headline(traceback).contains(sign)).map_or("", |row| row.1)
}

pub fn slip(symptoms: &Symptoms) -> Option<Slip> {
    let Symptoms { input, fault, right, given, error, .. } = *symptoms;
    let (code, error) = (symptoms.code("#"), headline(error));
    let has_stray_none = match error {
        "" => given == "None" && !right.contains("None"),
        _ => error.contains("NoneType") && !error.contains("not supported between"),
    };
    let shows_fraction = fault == Fault::Stack
        || given.contains('.')
        || given == "inf"
        || ["float", "indices must be integers"].iter().any(|sign| error.contains(sign));
    let is_about_whole_numbers = !input.contains('.') && !right.contains('.');
    Some(Slip::Suspected(if has_stray_none {
        "a forgotten `return`. A function that ends without one gives `None`. Does every path \
         through yours return its result, even the one that makes the recursive call?"
    } else if shows_fraction && is_about_whole_numbers && code.replace("//", "").contains('/') {
        "`/` always gives a number with a decimal point. Divide with `//` to keep a whole number."
    } else if [Fault::Different, Fault::Panic].contains(&fault) && code.contains('^') {
        "`^` is not a power: it works on bits. A power is written `**`, as in `n**2` or `2**n`."
    } else {
        return None;
    }))
}
