//! The files that run a Python answer, wherever there is a Python.

use hanoi_judge::{Exercise, Gives, Signature, Type, Usage};

use super::TRACER;

const HARNESS: &str = "checks/harness.py";

/// Each file's path and text.
pub fn files(exercise: &Exercise, answer: &str) -> Vec<(String, String)> {
    let check = if exercise.check.is_empty() { check(exercise) } else { exercise.check.clone() };
    let files = [
        (HARNESS, include_str!("harness.py")),
        ("checks/kit.py", include_str!("kit.py")),
        ("checks/hanoi_trials.py", include_str!("hanoi_trials.py")),
        ("checks/hanoi_watch.py", include_str!("hanoi_watch.py")),
        ("checks/hanoi_semaphores.py", include_str!("hanoi_semaphores.py")),
        ("checks/hanoi_tracer.py", TRACER),
        ("checks/check.py", &check),
        (&exercise.answer_path(), answer),
    ];
    files.iter().map(|&(path, text)| (path.to_owned(), text.to_owned())).collect()
}

/// What to give Python, in the folder that holds the files.
pub fn arguments(exercise: &Exercise) -> Vec<String> {
    let small = exercise.has_small_stack().then(|| "--small-stack".to_owned());
    [HARNESS.to_owned(), exercise.answer_path()].into_iter().chain(small).collect()
}

fn check(exercise: &Exercise) -> String {
    let body = match &exercise.signatures[..] {
        [] => format!("    {}\n", unsigned_call(exercise)),
        signatures => signatures.iter().map(call).collect(),
    };
    format!("import kit\n\n\ndef check(case):\n{body}")
}

fn call(signature: &Signature) -> String {
    let call = match signature.gives {
        Gives::Nothing => "function(*arguments)",
        Gives::Returns(_) => "kit.give(function(*arguments))",
        Gives::Visits(Type::Move) => "function(*arguments, kit.visit)",
        Gives::Visits(_) => "function(*arguments, kit.give)",
    };
    let name = &signature.function;
    let mut lines = vec![format!("function, arguments = case.answer.{name}, case.arguments")];
    lines.push(call.into());
    for (usage, verb) in [(Usage::Changed, "give"), (Usage::Kept, "keep")] {
        lines.extend(signature.with(usage).map(|(at, _)| format!("kit.{verb}(arguments[{at}])")));
    }
    format!("    if case.function == {name:?}:\n        {}\n", lines.join("\n        "))
}

/// With no signature, the input is evaluated, and its value is reported as text.
fn unsigned_call(exercise: &Exercise) -> &'static str {
    let results = exercise.starter.lines().filter_map(|line| Some(line.split_once("->")?.1));
    let (texts, others): (Vec<_>, Vec<_>) = results.partition(|result| result.contains("str"));
    match exercise.has_journeys() {
        true => "case.run(kit.visit)",
        // By the starter's annotations the result is no text, so "7" must not pass for 7.
        false if texts.is_empty() && !others.is_empty() => "kit.report(kit.written(case.run()))",
        false => "kit.report(case.run())",
    }
}
