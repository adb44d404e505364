//! Runs every program in the lessons' `languages` folders, with warnings as errors.
//!
//! `LESSONS=5,6` chooses lessons. A missing toolchain is named and skipped, unless `CI` is set.

mod common;

use std::path::{Path, PathBuf};
use std::{env, fs};

use hanoi_course::{Built, LESSONS, Printed};
use hanoi_lesson::{Lesson, listing, short};
use hanoi_toolchain::Language;
use rayon::prelude::*;

use common::{files_in, folder};

/// Nothing, the least, and the other parity than the usual 3.
const SIZES: [u32; 3] = [0, 1, 4];

/// Undefined behaviour also stops the program.
const STRICT_C: [&str; 7] = [
    "-Wall",
    "-Wextra",
    "-Wconversion",
    "-pedantic",
    "-Werror",
    "-fsanitize=undefined",
    "-fno-sanitize-recover=undefined",
];

fn build(file: &Path) -> Result<Built, String> {
    // One program may include another.
    let neighbours = file.parent().unwrap().to_str().unwrap();
    let flags = match Language::of(file).unwrap() {
        Language::Rust => vec!["-Dwarnings"],
        Language::Python => vec!["-Werror"],
        Language::Java => vec!["-Xlint:all", "-Werror"],
        Language::JavaScript => Vec::new(),
        Language::C => [&["-std=c17"][..], &STRICT_C].concat(),
        Language::Cpp => [&["-std=c++17", "-I", neighbours][..], &STRICT_C].concat(),
        Language::CSharp => vec!["-p:TreatWarningsAsErrors=true"],
    };
    Built::new(file, &fs::read_to_string(file).unwrap(), &flags).map_err(|said| said.to_string())
}

fn beside(program: &Path, ending: &str) -> Option<String> {
    let name = program.file_name().unwrap().display();
    fs::read_to_string(program.with_file_name(format!("snapshots/{name}{ending}"))).ok()
}

/// What `try.rs` prints: its snapshot for no size, and then its output for each of `SIZES`.
fn reference(lesson: &Lesson) -> Vec<(Option<u32>, String)> {
    let snapshot = fs::read_to_string(folder(lesson).join(short::SNAPSHOT)).unwrap();
    let built = build(&folder(lesson).join("examples/try.rs")).unwrap();
    let sized = SIZES.map(|size| {
        let Printed { text, failure } = built.run(Some(size)).unwrap();
        assert_eq!(failure, None, "try.rs of {}, for {size}", lesson.name);
        (Some(size), text)
    });
    [(None, listing::snapshot_body(&snapshot).to_owned())].into_iter().chain(sized).collect()
}

/// A program that is wrong on purpose has a line for each toolchain's way of saying so.
fn is_stopped(program: &Path, wordings: &str) -> Result<(), String> {
    let said = build(program).map_or_else(Some, |built| built.run(None).unwrap().failure);
    let said = said.ok_or("nothing stopped it")?;
    let is_expected = wordings.lines().any(|words| !words.is_empty() && said.contains(words));
    if is_expected { Ok(()) } else { Err(format!("it was stopped for another reason:\n{said}")) }
}

fn check(lesson: &str, program: &Path, reference: &[(Option<u32>, String)]) -> Result<(), String> {
    if let Some(wordings) = beside(program, ".error.txt") {
        return is_stopped(program, &wordings);
    }
    let (built, own) = (build(program)?, beside(program, ".txt"));
    let runs = match short::language_of(lesson, program) {
        Some(_) => reference,
        None if own.is_some() => &reference[..1],
        None => return Err("it is not named after its lesson, and has no snapshot".into()),
    };
    for (size, rusts) in runs {
        let printed = built.run(*size).unwrap();
        let difference = match (&own, size) {
            (None, _) => printed.difference(rusts),
            (Some(own), None) => printed.difference(own),
            (Some(_), Some(_)) => printed.failure,
        };
        difference.map_or(Ok(()), |how| Err(format!("with the size {size:?}, {how}")))?;
    }
    Ok(())
}

#[test]
#[ignore = "needs the toolchains of the other six languages"]
fn every_program_prints_what_it_should() {
    let lessons: Vec<&Lesson> = match env::var("LESSONS") {
        Ok(chosen) => chosen.split(',').map(|name| hanoi_course::find(name).unwrap()).collect(),
        Err(_) => LESSONS.iter().collect(),
    };
    for missing in Language::ALL.iter().filter_map(|language| language.toolchain().err()) {
        assert!(env::var_os("CI").is_none_or(|value| value.is_empty()), "{missing}");
        println!("Skipped: {missing}.");
    }
    let faults_of = |lesson: &&Lesson| -> Vec<String> {
        let reference = reference(lesson);
        let mut programs: Vec<PathBuf> = files_in(lesson, "languages");
        programs.retain(|file| Language::of(file).is_some_and(|it| it.toolchain().is_ok()));
        let fault = |program: &PathBuf| {
            let fault = check(lesson.name, program, &reference).err()?;
            Some(format!("{}: {fault}", program.display()))
        };
        programs.par_iter().filter_map(fault).collect()
    };
    let faults: Vec<String> = lessons.par_iter().flat_map(faults_of).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn a_program_that_differs_warns_or_is_not_stopped_fails_the_check() {
    let scratch = tempfile::tempdir().unwrap();
    let program = scratch.path().join("languages/sums.rs");
    fs::create_dir_all(program.with_file_name("snapshots")).unwrap();
    let verdict = |source: &str| {
        fs::write(&program, source).unwrap();
        check("sums", &program, &[(None, "6".into()), (Some(4), "10".into())]).unwrap_err()
    };
    assert!(verdict(r#"fn main() { print!("6") }"#).starts_with("with the size Some(4), line 1"));
    assert!(verdict("fn main() { let unused = 1; }").contains("unused variable"));
    fs::write(program.with_file_name("snapshots/sums.rs.error.txt"), "overflow\n").unwrap();
    assert_eq!(verdict("fn main() {}"), "nothing stopped it");
    assert!(verdict("fn main() { panic!() }").starts_with("it was stopped for another reason"));
}
