//! Builds and runs a Rust answer on this machine, with its check and the kit.

use std::cell::OnceCell;
use std::env::consts::EXE_SUFFIX;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use hanoi_files::write_new;
use hanoi_judge::{Exercise, Flaw, Harness, Kind, Mode};
use hanoi_runner::rustc::Library;
use hanoi_runner::{Caps, Ending, Run, Scratch};

use super::compiler::{self, ROOT};
use super::diagnostics::Diagnostics;
use super::{Rust, check, errors, trace, watch};
use crate::toolbox::{Bench, Toolbox};

/// The kit as one file, with its modules written out in it.
static KIT: LazyLock<String> = LazyLock::new(|| {
    let modules =
        [("values", include_str!("kit/values.rs")), ("watch", include_str!("kit/watch.rs"))];
    modules.iter().fold(include_str!("kit/kit.rs").to_owned(), |kit, (name, text)| {
        kit.replace(&format!("pub mod {name};\n"), "") + &format!("\npub mod {name} {{\n{text}}}\n")
    })
});

/// The kit, with the macros that make prints cheap.
static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let source = format!("{}\n{}", *KIT, include_str!("kit/prints.rs"));
    Library::new("checks/kit.rs", source.leak(), &[], crate::cache())
});

/// The empty `[workspace]` keeps Cargo from looking for one in the folders above.
const CARGO_TOML: &str = r#"[package]
name = "hanoi-exercises"
version = "0.1.0"
edition = "2024"
publish = false

[workspace]

[lib]
name = "kit"
path = "checks/kit.rs"
"#;

/// Roughly how many times larger a call's frame is, with our text in its function.
const WATCHED_FRAME: usize = 2;
const TRACED_FRAME: usize = 10;

/// Each build is made when it is first needed, and is `None` if it fails.
struct Answer<'a> {
    bench: &'a Bench<'a>,
    exercise: &'a Exercise,
    source: &'a str,
    plain: Option<Scratch>,
    watched: OnceCell<Option<Scratch>>,
    traced: OnceCell<Option<Scratch>>,
}

impl Toolbox for Rust {
    fn prepare<'a>(
        &self,
        bench: &'a Bench,
        exercise: &'a Exercise,
        source: &'a str,
    ) -> Result<Result<Box<dyn Harness + 'a>, Flaw>> {
        ensure!(
            !exercise.signatures.is_empty() || !exercise.check.is_empty(),
            "an exercise in Rust needs a `signature` in exercise.toml, or a check.rs"
        );
        let (plain, watched, traced) = Default::default();
        let mut answer = Answer { bench, exercise, source, plain, watched, traced };
        // Its calls are sure to be needed, so one build serves for them and for its results.
        if !exercise.recursive || answer.watched()?.is_none() {
            let scratch = bench.scratch()?;
            let build = answer.build(&scratch, source, 1, &[&LIBRARY])?;
            if build.ending != Ending::Exited(0) {
                ensure_the_answer_is_at_fault(source, &build)?;
                return Ok(Err(errors::compiling(&build)));
            }
            answer.plain = Some(scratch);
        }
        Ok(Ok(Box::new(answer)))
    }

    fn control(&self, bench: &Bench, memory: u64) -> Result<()> {
        let scratch = bench.scratch()?;
        let fill = format!("std::hint::black_box(vec![1u8; {memory}]);");
        write_new(&scratch.path().join(ROOT), format!("extern crate kit; fn main() {{ {fill} }}"))?;
        compiler::ensure_it_built(&compiler::build(bench, &scratch, "", &program(), &[&LIBRARY])?)?;
        bench.ensure_it_runs(&scratch, command(&scratch))
    }

    fn project(&self, exercises: &[Exercise]) -> Vec<(String, String)> {
        let (mut cargo_toml, mut files) = (CARGO_TOML.to_owned(), Vec::new());
        for exercise in exercises.iter().filter(|exercise| exercise.kind != Kind::Predict) {
            let (name, root) = (&exercise.name, format!("checks/{}.rs", exercise.name));
            cargo_toml += &format!("\n[[bin]]\nname = \"{name}\"\npath = \"{root}\"\n");
            let check = check::source(exercise);
            files.push((root, check::root(exercise, &check, exercise.stack_kb.into())));
        }
        files.extend([("checks/kit.rs".into(), KIT.clone()), ("Cargo.toml".into(), cargo_toml)]);
        files
    }

    fn leftovers(&self) -> &'static str {
        "/target"
    }

    fn sample(&self) -> [&'static str; 2] {
        [include_str!("sample/starter.rs"), include_str!("sample/solution.rs")]
    }

    fn caution(&self, answer: &str) -> Option<&'static str> {
        uses_unsafe(answer).then_some("uses `unsafe`, which can forge results")
    }
}

impl Harness for Answer<'_> {
    fn run(&self, mode: Mode, input: &str, caps: &Caps) -> Result<Option<Run>> {
        let scratch = match mode {
            Mode::Plain if self.plain.is_some() => self.plain.as_ref(),
            Mode::Trace => self.traced()?,
            _ => self.watched()?,
        };
        scratch.map(|it| self.bench.run(it, command(it), input, caps)).transpose()
    }
}

impl Answer<'_> {
    fn watched(&self) -> Result<Option<&Scratch>> {
        self.once(&self.watched, |scratch| {
            let Some(source) = watch::rewrite(self.source) else { return Ok(false) };
            let build = self.build(scratch, &source, WATCHED_FRAME, &[&LIBRARY])?;
            Ok(build.ending == Ending::Exited(0))
        })
    }

    fn traced(&self) -> Result<Option<&Scratch>> {
        self.once(&self.traced, |scratch| {
            let build =
                |it: &str| self.build(scratch, it, TRACED_FRAME, &[&LIBRARY, &trace::LIBRARY]);
            Ok(trace::build_traced(self.source, build)?.is_some())
        })
    }

    fn once<'a>(
        &self,
        place: &'a OnceCell<Option<Scratch>>,
        builds: impl FnOnce(&Scratch) -> Result<bool>,
    ) -> Result<Option<&'a Scratch>> {
        if place.get().is_none() {
            let scratch = self.bench.scratch()?;
            let built = builds(&scratch)?.then_some(scratch);
            place.get_or_init(|| built);
        }
        Ok(place.get().and_then(Option::as_ref))
    }

    fn build(
        &self,
        scratch: &Scratch,
        source: &str,
        frame_size: usize,
        libraries: &[&Library],
    ) -> Result<Run> {
        let write = |path: &str, text: &str| write_new(&scratch.path().join(path), text);
        // The check has a file of its own, so that an error in it has the lecturer's line number.
        let (check, stack_kb) = (check::source(self.exercise), usize::from(self.exercise.stack_kb));
        write("checks/check.rs", &check)?;
        write(ROOT, &check::root(self.exercise, "include!(\"check.rs\");", stack_kb * frame_size))?;
        let build = |source: &str| {
            write(&self.exercise.answer_path(), source)?;
            compiler::build(self.bench, scratch, &[source, &check].concat(), &program(), libraries)
        };
        let first = build(source)?;
        // After `use kit::*` or `use std::*` there are two of each macro. An import by name chooses.
        let errors = Diagnostics::of(&first).errors;
        let mut clashes = vec!["print", "println", "eprint", "eprintln", "dbg"];
        clashes
            .retain(|name| errors.iter().any(|it| it.message == format!("`{name}` is ambiguous")));
        if first.ending == Ending::Exited(0) || clashes.is_empty() {
            return Ok(first);
        }
        build(&format!("{source}\nuse kit::{{{}}};\n", clashes.join(", ")))
    }
}

fn program() -> String {
    format!("exercise{EXE_SUFFIX}")
}

fn command(scratch: &Scratch) -> Command {
    let mut command = Command::new(scratch.path().join(program()));
    command.arg("--check");
    command
}

fn ensure_the_answer_is_at_fault(answer: &str, build: &Run) -> Result<()> {
    // It takes `unsafe` code, or a huge `static`, to ask too much of the linker.
    let may_ask_too_much = answer.contains("unsafe") || answer.contains("static ");
    ensure!(
        !compiler::blames_the_linker(build) || may_ask_too_much,
        "the linker keeps failing, and no answer is at fault. It said:\n\n{}",
        hanoi_text::quote(&Diagnostics::of(build).text, 10)
    );
    Ok(())
}

/// Whether the word is in `source`, outside any line comment that is surely one.
fn uses_unsafe(source: &str) -> bool {
    source.lines().any(|line| {
        let is_plain = !line.contains('"') && !line.contains("*/");
        let code = line.split_once("//").filter(|_| is_plain).map_or(line, |(code, _)| code);
        code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == "unsafe")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_not_unsafe_but_cannot_hide_it() {
        assert!(!uses_unsafe("let is_unsafe = 1; // nothing unsafe here"));
        for source in ["unsafe{}", "let _ = \"//\"; unsafe {}", "/* // */ unsafe {}"] {
            assert!(uses_unsafe(source), "{source}");
        }
    }
}
