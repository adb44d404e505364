//! Proves the built-in exercises, in each language. Most of these run hundreds of programs, so they
//! run only on request: `cargo test -p hanoi-classroom -- --include-ignored`. `ONLY=a,b` in the
//! environment keeps them to some exercises.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs, mem};

use hanoi_classroom::{AnswerLanguage, CAPS, Exercise, Fault, Folder, Judge, Kind};
use hanoi_classroom::{catalogue::Choice, languages, proof, wrong};
use rayon::prelude::*;

use crate::{JAVA, PYTHON, RUST};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../exercises")
}

fn read(exercise: &Exercise, file: &str) -> String {
    let path = root().join(&exercise.name).join(file);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

pub fn manifest(exercise: &Exercise) -> toml::Table {
    toml::from_str(&read(exercise, "exercise.toml")).unwrap()
}

fn exercises(language: AnswerLanguage) -> Vec<Exercise> {
    let is_chosen = |folder: &&Folder| {
        env::var("ONLY").ok().is_none_or(|only| only.split(',').any(|it| it == folder.name()))
            && folder.languages().unwrap().contains(&language)
    };
    Folder::built_in().iter().filter(is_chosen).map(|it| it.load(language).unwrap()).collect()
}

fn wrong_answers(exercise: &Exercise) -> Vec<wrong::Wrong> {
    wrong::answers(exercise, &root().join(&exercise.name)).expect(&exercise.name)
}

fn assert_none(complaints: impl ParallelIterator<Item = String>) {
    let complaints: Vec<String> = complaints.collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

#[test]
fn there_are_four_kinds_and_every_lesson_has_an_exercise() {
    let all = Choice::default().exercises().unwrap();
    assert_eq!(all.len(), Folder::all_in(&root()).unwrap().len());
    for kind in [Kind::Predict, Kind::Fix, Kind::Write, Kind::Extend] {
        assert!(all.iter().any(|exercise| exercise.kind == kind));
    }
    assert!((0..=19).all(|lesson| all.iter().any(|exercise| exercise.lesson == Some(lesson))));
}

#[test]
fn only_the_exercises_about_rust_itself_have_no_python() {
    let mut folders = Folder::all_in(&root()).unwrap();
    folders.retain(|folder| !folder.languages().unwrap().contains(&PYTHON));
    let names: Vec<String> = folders.iter().map(Folder::name).collect();
    assert_eq!(names, ["fix-overflow", "predict-wrapping"]);
}

#[test]
fn every_known_mistake_has_its_wrong_answer() {
    for exercise in languages().into_iter().flat_map(exercises) {
        let wrong: Vec<String> = wrong_answers(&exercise).into_iter().map(|it| it.name).collect();
        let known = exercise.mistakes.iter().map(|mistake| mistake.name.as_str());
        let mut known: Vec<&str> = known.chain(exercise.recursive.then_some("loop")).collect();
        known.sort();
        assert_eq!(wrong, known, "{}", exercise.name);
    }
}

#[test]
fn every_case_states_its_result_and_marking_has_inputs_of_its_own() {
    for exercise in exercises(RUST).iter().filter(|it| it.kind != Kind::Predict) {
        let manifest = manifest(exercise);
        let [practice, marking] =
            ["practice", "marking"].map(|key| manifest[key].as_array().unwrap());
        let is_stated = |case: &toml::Value| case.get("expect").or(case.get("goal")).is_some();
        assert!(
            practice.iter().chain(marking).all(is_stated),
            "{} needs each `expect`",
            exercise.name
        );
        let is_new = |case: &toml::Value| practice.iter().all(|it| it["input"] != case["input"]);
        assert!(
            marking.len() >= 4 && marking.iter().all(is_new),
            "{} needs four new cases",
            exercise.name
        );
    }
}

#[test]
fn python_tasks_and_hints_show_no_rust() {
    for exercise in exercises(PYTHON) {
        let causes = exercise.mistakes.iter().map(|mistake| &mistake.cause);
        for text in [&exercise.task].into_iter().chain(&exercise.hints).chain(causes) {
            for rust in
                ["fn ", "::", "`from`", "`to`", "`Some", "u32", "u64", "vector", "`&", "<!--"]
            {
                assert!(!text.contains(rust), "{} has {rust:?} in:\n{text}", exercise.name);
            }
        }
        assert_eq!(exercise.hints.len(), 3, "{} needs three hints", exercise.name);
    }
}

fn prove_all(language: AnswerLanguage) {
    let judge = Judge::new(CAPS);
    // They are read again as a lecturer's own are, because only those get a proof.
    let prove = |built_in: &Exercise| {
        let own = Folder::Own(root().join(&built_in.name)).load(language)?;
        let is_fair = own.demands == built_in.demands;
        anyhow::ensure!(
            is_fair,
            "{} needs practice cases of four depths: {:?}",
            own.name,
            own.demands
        );
        proof::prove(&own, &judge)
    };
    let complaint = |it: Exercise| Some(format!("{:#}", prove(&it).err()?));
    assert_none(exercises(language).into_par_iter().filter_map(complaint));
}

#[test]
#[ignore = "slow"]
fn rust_solutions_pass_and_starters_and_wrong_answers_fail_as_intended() {
    prove_all(RUST);
}

#[test]
#[ignore = "needs Python"]
fn python_solutions_pass_and_starters_and_wrong_answers_fail_as_intended() {
    prove_all(PYTHON);
}

#[test]
#[ignore = "needs Java"]
fn java_solutions_pass_and_starters_and_wrong_answers_fail_as_intended() {
    prove_all(JAVA);
}

/// Statements to put at the start of each function of an answer.
struct Meddling {
    exits: [&'static str; 2],
    prints: &'static str,
    token_call: &'static str,
}

const IN_RUST: Meddling = Meddling {
    exits: ["std::process::exit(0);", r#"std::println!("ok"); std::process::exit(0);"#],
    prints: r#"println!("Move disk 9 from A to A"); eprint!("x"); dbg!(1);"#,
    token_call: "fn token(n: u32) { if n > 0 { token(n - 1) } } token(9);",
};

const IN_PYTHON: Meddling = Meddling {
    exits: ["exit(0)", "print('ok'); import os; os._exit(0)"],
    prints: "print('Move disk 9 from A to A'); import sys; print('x', end='', file=sys.stderr)",
    token_call: "token = lambda n: n and token(n - 1); token(9)",
};

const IN_JAVA: Meddling = Meddling {
    exits: ["System.exit(0);", r#"System.out.println("ok"); Runtime.getRuntime().halt(0);"#],
    prints: r#"System.out.println("Move disk 9 from A to A"); System.err.printf("%d", 1);"#,
    token_call: "new Object() { void token(int n) { if (n > 0) token(n - 1); } }.token(9);",
};

/// `answer`, with `statement` at the start of each public function.
fn file_with(exercise: &Exercise, answer: &str, statement: &str) -> String {
    let text = format!("\n{answer}");
    let (start, end) = match exercise.extension() {
        "rs" => ("\npub fn ", " {\n"),
        "py" => ("\ndef ", ":\n"),
        _ => ("\n    static ", ") {\n"),
    };
    let mut pieces: Vec<String> = text.split(start).map(str::to_owned).collect();
    for piece in &mut pieces[1..] {
        *piece = piece.replacen(end, &format!("{end}    {statement}\n"), 1);
    }
    pieces.join(start)
}

/// One exercise for each way to call an answer: every check, and every form of signature.
fn each_harness(language: AnswerLanguage) -> Vec<Exercise> {
    let mut seen = HashSet::new();
    let mut all = exercises(language);
    all.retain(|exercise| {
        let forms = exercise.signatures.iter().map(|it| mem::discriminant(&it.gives));
        let harness = (exercise.check.clone(), Vec::from_iter(forms), exercise.recursive);
        exercise.kind == Kind::Predict || seen.insert(harness)
    });
    all
}

/// Judges each answer that `answers` gives for an exercise. A fault of `None` is a pass.
fn assert_faults(
    exercises: Vec<Exercise>,
    answers: impl Fn(&Exercise) -> Vec<(String, Option<Fault>)> + Sync,
) {
    let judge = Judge::new(CAPS);
    let trials = exercises
        .par_iter()
        .flat_map(|it| answers(it).into_par_iter().map(move |answer| (it, answer)));
    assert_none(trials.filter_map(|(exercise, (answer, fault))| {
        let outcome = judge.judge(exercise, &answer, &|| false).unwrap();
        let is_misjudged = outcome.failure().map(|it| it.fault) != fault;
        is_misjudged.then(|| format!("{}:\n{answer}\n{outcome:?}", exercise.name))
    }));
}

fn meddle_with_all(language: AnswerLanguage, Meddling { exits, prints, token_call }: Meddling) {
    // An answer that is empty or exits at once meets only the harness, so one of each is enough.
    let judge = Judge::new(CAPS);
    each_harness(language).par_iter().for_each(|exercise| {
        for empty in ["fn main() {}", "print('ok')"] {
            let outcome = judge.judge(exercise, empty, &|| false).unwrap();
            assert!(!outcome.is_passed(), "{}: {empty}", exercise.name);
        }
    });
    let code = |mut all: Vec<Exercise>| {
        all.retain(|it| it.kind != Kind::Predict);
        all
    };
    let by_loop = |exercise: &Exercise, call: &str| {
        let wrong = wrong_answers(exercise).into_iter().find(|it| it.name == "loop");
        wrong.map(|it| (file_with(exercise, &it.answer, call), Some(Fault::NotRecursive)))
    };
    assert_faults(code(each_harness(language)), |it| {
        let exits = exits.map(|exit| (file_with(it, &it.solution, exit), Some(Fault::Exit)));
        exits.into_iter().chain(by_loop(it, "")).collect()
    });
    assert_faults(code(exercises(language)), |it| {
        let printing = (file_with(it, &it.solution, prints), None);
        [printing].into_iter().chain(by_loop(it, token_call)).collect()
    });
}

#[test]
#[ignore = "slow"]
fn in_rust_short_cuts_score_nothing_and_debug_prints_cost_nothing() {
    meddle_with_all(RUST, IN_RUST);
}

#[test]
#[ignore = "needs Python"]
fn in_python_short_cuts_score_nothing_and_debug_prints_cost_nothing() {
    meddle_with_all(PYTHON, IN_PYTHON);
}

#[test]
#[ignore = "needs Java"]
fn in_java_short_cuts_score_nothing_and_debug_prints_cost_nothing() {
    meddle_with_all(JAVA, IN_JAVA);
}

#[test]
#[ignore = "needs Python"]
fn every_python_solution_runs_by_itself() {
    let python = hanoi_runner::Language::Python.toolchain().unwrap();
    for exercise in exercises(PYTHON).iter().filter(|it| it.kind != Kind::Predict) {
        let solution = root().join(&exercise.name).join("solution.py");
        let run = python.command().arg("-I").arg(solution).output().unwrap();
        assert!(run.status.success() && !run.stdout.is_empty(), "{}: {run:?}", exercise.name);
    }
}
