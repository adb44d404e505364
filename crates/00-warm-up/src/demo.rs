use hanoi_lesson::{Lesson, Limit, Output, files};
use hanoi_text::with_commas;

use crate::{factorial, factorial_tail};

pub const LESSON: Lesson = Lesson {
    number: 0,
    name: "warm-up",
    summary: "A function can call itself, on a smaller problem.",
    limit: Limit::Size(20), // The factorial of 21 does not fit in a u64.
    listing: ("src/lib.rs", "fn factorial"),
    question: |n| format!("factorial({n}) starts first. Which call returns first?"),
    short_question: "is \"Go!\" printed before the numbers, or after them?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/warm_up.py",
        "languages/WarmUp.java",
        "tests/snapshots/output__try.snap",
        "figures/down-and-up.svg",
        "figures/tail-call.svg"
    ],
};

fn demo(size: u32, out: &mut Output) {
    let n = u64::from(size);
    countdown(n, out);
    writeln!(out, "The factorial of {n} is {}\n", with_commas(factorial(n)));
    follow_calls(n, "", out);
    writeln!(out, "\nWith a tail call, the multiplying is done on the way down:");
    follow_tail_calls(n, 1, out);
}

fn countdown(n: u64, out: &mut Output) {
    if n == 0 {
        writeln!(out, "Go!");
        return;
    }
    writeln!(out, "{n}");
    countdown(n - 1, out);
}

/// Makes the same calls as `factorial`, and tells of each one on the way down and back up.
fn follow_calls(n: u64, indent: &str, out: &mut Output) {
    let answer = with_commas(factorial(n));
    if n == 0 {
        writeln!(out, "{indent}factorial(0) returns {answer}: the base case");
        return;
    }
    writeln!(out, "{indent}factorial({n}) waits for factorial({})", n - 1);
    follow_calls(n - 1, &format!("{indent}  "), out);
    let smaller = with_commas(factorial(n - 1));
    writeln!(out, "{indent}factorial({n}) returns {n} x {smaller} = {answer}");
}

fn follow_tail_calls(n: u64, product: u64, out: &mut Output) {
    let call = format!("factorial_tail({n}, {product})");
    if n == 0 {
        writeln!(out, "{call} returns {}", with_commas(factorial_tail(n, product)));
        return;
    }
    writeln!(out, "{call} works out {n} x {}", with_commas(product));
    follow_tail_calls(n - 1, n * product, out);
}
