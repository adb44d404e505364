use hanoi_lesson::{Lesson, Limit, Output, files};
use hanoi_text::with_commas;

use crate::{count, reverse, total, total_from};

pub const LESSON: Lesson = Lesson {
    number: 17,
    name: "lists-and-strings",
    summary: "A list is its first item, and then a shorter list.",
    limit: Limit::Size(1_000), // Each item takes a frame.
    listing: ("src/lib.rs", "fn total"),
    question: |_| "which number of the list is added first?".into(),
    short_question: "what are the three totals, and are they the same?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/lists_and_strings.py",
        "languages/ListsAndStrings.java",
        "tests/snapshots/output__try.snap",
        "figures/first-and-rest.svg"
    ],
};

/// The longest list whose calls fit the screen.
const MAX_FOLLOWED: u32 = 8;
const WORD: &str = "stressed";

fn demo(size: u32, out: &mut Output) {
    let numbers: Vec<u64> = (1..=u64::from(size)).map(|n| 10 * n).collect();
    if size <= MAX_FOLLOWED {
        follow_calls(&numbers, "", out);
    } else {
        writeln!(out, "The list is 10, 20, and so on up to {}.", with_commas(10 * size));
    }
    writeln!(out, "\nBy a loop: {}", with_commas(numbers.iter().sum::<u64>()));
    writeln!(out, "By an index: {}", with_commas(total_from(&numbers, 0)));
    writeln!(out, "By first and rest: {}\n", with_commas(total(&numbers)));
    writeln!(out, "count('s', {WORD:?}) returns {}", count('s', WORD));
    writeln!(out, "reverse({WORD:?}) returns {:?}", reverse(WORD));
}

/// Makes the same calls as `total`, and tells of each one on the way down and back up.
fn follow_calls(numbers: &[u64], indent: &str, out: &mut Output) {
    let (call, answer) = (format!("{indent}total({numbers:?})"), total(numbers));
    let [first, rest @ ..] = numbers else {
        writeln!(out, "{call} returns {answer}: the base case");
        return;
    };
    writeln!(out, "{call} keeps {first}, and passes on the rest");
    follow_calls(rest, &format!("{indent}  "), out);
    writeln!(out, "{call} returns {first} + {} = {answer}", total(rest));
}
