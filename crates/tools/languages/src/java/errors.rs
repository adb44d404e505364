//! Java's errors, in a beginner's words. They come from `kit/Builder.java` and `kit/Harness.java`.

use hanoi_judge::{Clue, Fault, Flaw, Part, Stop, Trouble};
use hanoi_runner::Cap;

/// Words in the compiler's first error, and what they suggest.
const REFUSALS: [(&str, &str); 11] = [
    (
        "from a static context",
        "A `static` is missing. A static method can use only the methods and fields that are \
         `static` too, so put that word before the one that the error names.",
    ),
    (
        "missing return statement",
        "Every path through the method must end in a `return`, even the one that makes the \
         recursive call.",
    ),
    (
        "lossy conversion from double",
        "A `double`, which has a decimal point, is put where a whole number is needed. `Math.pow` \
         gives a `double`, so multiply in its place, as in `n * n`.",
    ),
    (
        "lossy conversion",
        "A value is put where it may not fit, such as a `long` in an `int`. Give both one type.",
    ),
    (
        "cannot find symbol",
        "It uses a name that is not declared. Check the spelling and the capitals, and that a type \
         such as `List` has its `import`.",
    ),
    (
        "unreachable statement",
        "A line comes after a `return` or a `throw`, so it can never run. Is the starter's `throw` \
         still there?",
    ),
    ("might not have been initialized", "It uses a variable that may have no value yet."),
    ("illegal character", "It has a curly quote or a special space, as pasted text does."),
    ("reached end of file", "A `}` is missing."),
    ("cannot be converted to boolean", "A condition must be true or false. Is `=` meant as `==`?"),
    ("", "Start with the first error, as the others may follow from it."),
];

/// Words in an exception, and what they mean.
const EXCEPTIONS: [(&str, &str); 8] = [
    (
        "OutOfBoundsException",
        "It asks for an item that is not there. Could the input be empty, or too short?",
    ),
    ("NullPointerException", "It uses `null` as if it were an object."),
    ("by zero", "It divides by zero."),
    ("overflow", "A number grew too large for its type."),
    ("ConcurrentModification", "It changes a list while a loop or a `subList` still uses it."),
    (
        "UnsupportedOperationException",
        "It changes a list that cannot be changed, such as one from `List.of`. Copy it first, with \
         `new ArrayList<>(list)`.",
    ),
    ("No line found", "It reads input, but nobody is typing. Use the method's parameters."),
    ("NoSuchElementException", "It takes an item from something that is empty."),
];

pub fn compiling(said: &str) -> Flaw {
    let advice = meaning(&REFUSALS, said.lines().next().unwrap_or_default());
    let story = format!("Your answer does not compile. {advice}");
    Flaw::new(Fault::Compile, story).with(Part::code(said, 20))
}

pub fn explain(stop: &Stop) -> Option<Trouble> {
    let throws = |error: &str, kind: &str| headline(error).starts_with(kind);
    Some(match stop {
        Stop::Error(error) if throws(error, "StackOverflowError") => Trouble::TooDeep(
            "Your code stopped with a StackOverflowError: too many calls were waiting for other \
             calls to return.",
        ),
        Stop::Error(error) if throws(error, "OutOfMemoryError") => Trouble::Capped(Cap::Memory),
        // Java turns the system's signal into an exception.
        Stop::Error(error) if headline(error).ends_with("File too large") => {
            Trouble::Capped(Cap::Files)
        }
        Stop::Error(error) => Trouble::Other(throwing(error)),
        Stop::InCheck(error) => Trouble::Other(in_check(error)),
        _ => return None,
    })
}

fn throwing(trace: &str) -> Flaw {
    let (advice, clue) = match headline(trace) {
        _ if trace.contains("throw new UnsupportedOperationException") => {
            ("It reached the starter's `throw`: put your code in its place.", Some(Clue::Gap))
        }
        error => {
            (meaning(&EXCEPTIONS, error), error.contains("OutOfBounds").then_some(Clue::BaseCase))
        }
    };
    let story = format!("Your code stopped with an exception. {advice}");
    Flaw { clue, ..Flaw::new(Fault::Panic, story.trim_end()).with(Part::code(trace, 10)) }
}

fn in_check(error: &str) -> Flaw {
    let story = match error.ends_with("is not static") {
        true => {
            "A `static` is missing. The check calls your method without making an object, so \
                 put that word before it."
        }
        false => {
            "The check cannot call your method, or cannot use what it returns. Keep its first \
                  line exactly as the starter had it."
        }
    };
    let flaw = Flaw::new(Fault::Panic, story).with(Part::code(error, 1));
    Flaw { check_error: Some(hanoi_text::quote(error, 10)), ..flaw }
}

/// The line that names the exception.
fn headline(trace: &str) -> &str {
    let is_place = |line: &&str| line.starts_with(' ') || line.contains(".java, line ");
    trace.lines().find(|line| !is_place(line)).unwrap_or_default()
}

fn meaning(table: &[(&str, &'static str)], error: &str) -> &'static str {
    table.iter().find(|(sign, _)| error.contains(sign)).map_or("", |row| row.1)
}
