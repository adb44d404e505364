//! Builds and runs a Java answer on this machine.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use hanoi_judge::{Exercise, Flaw, Gives, Harness, Language, Mode, Signature, Usage};
use hanoi_runner::{Caps, Run, Scratch};

use super::build::{Built, COMPILER_CAPS, Style, Workshop};
use super::kit::Kit;
use super::{Java, errors, jdk};
use crate::toolbox::{Bench, Toolbox};

/// The harness prints this before it has loaded any of the answer.
const GREETING: &[u8] = b"\x1e";

/// Eclipse's two files, which IntelliJ IDEA and VS Code read too.
const PROJECT: [(&str, &str); 2] = [
    (".classpath", include_str!("project/classpath.xml")),
    (".project", include_str!("project/project.xml")),
];

/// The answer runs in one folder, and can only read the other, where all the classes are.
struct Place<'a> {
    bench: &'a Bench<'a>,
    workshop: Workshop,
    for_builds: Scratch,
    for_runs: Scratch,
}

struct Answer<'a> {
    place: Place<'a>,
    exercise: &'a Exercise,
    /// If its calls are sure to be needed, this one build serves for them and for its results.
    first: Built,
    watched: OnceCell<Option<PathBuf>>,
    traced: OnceCell<Option<PathBuf>>,
}

impl Toolbox for Java {
    fn prepare<'a>(
        &self,
        bench: &'a Bench,
        exercise: &'a Exercise,
        source: &'a str,
    ) -> Result<Result<Box<dyn Harness + 'a>, Flaw>> {
        ensure!(
            !exercise.signatures.is_empty(),
            "an exercise in Java needs a `signature` in exercise.toml, and can have no check.java"
        );
        let place = Place::new(bench, &exercise.answer_path(), source)?;
        let style = if exercise.recursive { Style::Watched } else { Style::Plain };
        let first = match place.build(style)? {
            Ok(built) => built,
            Err(said) => return Ok(Err(errors::compiling(&said))),
        };
        let (watched, traced): (OnceCell<_>, _) = Default::default();
        if exercise.recursive {
            watched.get_or_init(|| first.is_as_asked.then(|| first.classes.clone()));
        }
        Ok(Ok(Box::new(Answer { place, exercise, first, watched, traced })))
    }

    fn control(&self, bench: &Bench, memory: u64) -> Result<()> {
        let place = Place::new(bench, "Right.java", "class Right {}")?;
        ensure!(place.build(Style::Plain)?.is_ok(), "javac refuses even a right program here");
        let mut java = place.java(memory)?;
        java.args(["hanoi_kit.Control", &memory.to_string()]);
        bench.ensure_it_runs(&place.for_runs, java)
    }

    fn project(&self, _: &[Exercise]) -> Vec<(String, String)> {
        PROJECT.map(|(path, text)| (path.to_owned(), text.to_owned())).into()
    }

    fn leftovers(&self) -> &'static str {
        "/target\n*.class"
    }

    fn sample(&self) -> [&'static str; 2] {
        [include_str!("sample/starter.java"), include_str!("sample/solution.java")]
    }

    fn caution(&self, answer: &str) -> Option<&'static str> {
        let signs = ["etAccessible", "privateLookupIn", "hanoi_kit"];
        let is_prying = signs.iter().any(|sign| answer.contains(sign));
        is_prying.then_some("reaches into other classes, which can forge results")
    }
}

impl<'a> Place<'a> {
    fn new(bench: &'a Bench, name: &str, source: &str) -> Result<Place<'a>> {
        let kit = Kit::get(bench.cancelled)?;
        let for_builds = bench.scratch()?;
        let mut workshop = Workshop::new(kit, for_builds.path(), name, source)?;
        // Another user cannot read our cache.
        workshop.archive = workshop.archive.filter(|_| bench.conditions.user.is_none());
        let mut readable = kit.jdk.parts.clone();
        readable.extend(workshop.archive.map(PathBuf::from));
        readable.push(for_builds.path().into());
        let (for_builds, for_runs) =
            (for_builds.reading(&readable), bench.scratch()?.reading(&readable));
        Ok(Place { bench, workshop, for_builds, for_runs })
    }

    fn build(&self, style: Style) -> Result<Result<Built, String>> {
        self.workshop
            .build(style, |java| self.bench.run(&self.for_builds, java, "", &COMPILER_CAPS))
    }

    /// A verdict must not depend on the machine's language.
    fn java(&self, memory: u64) -> Result<Command> {
        let mut java = self.workshop.java(None)?;
        java.args(jdk::heap(memory));
        java.args(["-Duser.language=en", "-Duser.country=US", "-Djava.io.tmpdir=."]);
        // A newer Java's usual way of reflection is slow to start, and a case would pay for that.
        java.arg("-Djdk.reflect.useNativeAccessorOnly=true");
        Ok(java)
    }
}

impl Harness for Answer<'_> {
    fn run(&self, mode: Mode, input: &str, caps: &Caps) -> Result<Option<Run>> {
        let classes = match mode {
            Mode::Plain => Some(&self.first.classes),
            Mode::Trace => self.once(&self.traced, Style::Traced)?,
            _ => self.once(&self.watched, Style::Watched)?,
        };
        let Some(classes) = classes else { return Ok(None) };
        let Answer { place, exercise, .. } = self;
        let mut java = place.java(caps.memory)?;
        java.arg("hanoi_kit.Harness").arg(classes).arg(&place.workshop.source);
        java.args([exercise.stack_kb.to_string(), named_types(exercise)]);
        java.args(exercise.signatures.iter().map(term));
        let run = place.bench.run(&place.for_runs, java, input, &jdk::around(caps))?;
        ensure!(
            run.stdout.starts_with(GREETING),
            "Java does not start properly here, so no answer is at fault. Check that no limit is \
             set too low. It said:\n\n{}",
            hanoi_text::quote(&String::from_utf8_lossy(&[run.stdout, run.stderr].concat()), 10)
        );
        Ok(Some(run))
    }
}

impl Answer<'_> {
    fn once<'a>(
        &self,
        kept: &'a OnceCell<Option<PathBuf>>,
        style: Style,
    ) -> Result<Option<&'a PathBuf>> {
        if kept.get().is_none() {
            let built = self.place.build(style)?.ok().filter(|built| built.is_as_asked);
            kept.get_or_init(|| built.map(|built| built.classes));
        }
        Ok(kept.get().and_then(Option::as_ref))
    }
}

/// The words that come before a bracket in the practice cases, with commas between them.
fn named_types(exercise: &Exercise) -> String {
    let before = exercise.practice_texts().flat_map(|text| text.rsplit('(').skip(1));
    let words =
        before.filter_map(|it| it.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next());
    Vec::from_iter(BTreeSet::from_iter(words)).join(",")
}

/// The signature as `kit/Case.java` reads it.
fn term(signature: &Signature) -> String {
    let parameters = signature.parameters.iter().map(|parameter| match parameter.usage {
        Usage::Free => format!("free({})", parameter.kind),
        Usage::Changed => format!("changed({})", parameter.kind),
        Usage::Kept => format!("kept({})", parameter.kind),
    });
    let gives = match &signature.gives {
        Gives::Nothing => "nothing()".to_owned(),
        Gives::Returns(kind) => format!("returns({kind})"),
        Gives::Visits(kind) => format!("visits({kind})"),
    };
    let items: Vec<String> = parameters.chain([gives]).collect();
    format!("{}({})", Java.function_name(&signature.function), items.join(", "))
}
