//! The frame that every lesson hangs in: its name, its files, its argument and its output.
//!
//! Internal to the `hanoi` program: anything here may change in any release.

pub mod arguments;
pub mod blocks;
mod limit;
pub mod listing;
mod output;
mod rustc;
pub mod short;
mod sketch;
mod step;

use std::io;
use std::process::ExitCode;

use hanoi_core::Move;

pub use hanoi_toolchain::Language;
pub use limit::{DEFAULT_DISKS, Limit, MAX_DISKS, MAX_PRINTED_DISKS};
pub use output::Output;
pub use rustc::build_and_run;
use sketch::Sketch;
pub use sketch::paint_disks;
pub use step::{Press, wait_for_enter};

/// Moves a tower from A to C, and hands over each move in order.
pub type Technique = fn(u32, &mut dyn FnMut(Move));

pub struct Lesson {
    pub number: u32,
    /// The folder's name without its number.
    pub name: &'static str,
    /// The idea, in one line.
    pub summary: &'static str,
    pub limit: Limit,
    /// The demonstration's code, for the lecture screen: one of `files`, in `src`, and the
    /// [`listing::items`] to show from it.
    pub listing: (&'static str, &'static str),
    /// What the class should predict, for a given size. The demonstration answers it.
    pub question: fn(u32) -> String,
    /// What to predict about the short program, at any size and in any language.
    pub short_question: &'static str,
    pub demo: fn(u32, &mut Output),
    /// `None` in a lesson that has no three-peg technique of its own.
    pub technique: Option<Technique>,
    /// Paths and their text, from [`files!`], so that an installed program has the whole course.
    pub files: &'static [(&'static str, &'static str)],
}

/// Builds files from the lesson's folder into the program, for [`Lesson::files`].
#[macro_export]
macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)))),*]
    };
}

impl Lesson {
    /// The whole of a lesson's own program, which takes `[SIZE] [--step]`.
    pub fn main(&self) -> ExitCode {
        let usage = format!("cargo run -p hanoi-{} -- [SIZE] [--step]", self.name);
        arguments::main(self.summary, &usage, |words| {
            let options = arguments::Options::read(words, &usage)?;
            self.run(options.size.unwrap_or(DEFAULT_DISKS), options.step)
                .map(|()| ExitCode::SUCCESS)
        })
    }

    /// Prints the demonstration. With `step`, each line waits for a key.
    pub fn run(&self, size: u32, step: bool) -> Result<(), String> {
        self.limit.check(size)?;
        if step {
            let stepper = step::Stepper::start(&(self.question)(size), self.has_disks());
            let show = &mut |line: &str, sketch: Option<&Sketch>| stepper.show(line, sketch);
            (self.demo)(size, &mut Output::by_line(size, show));
        } else {
            Output::write_to(io::stdout().lock(), |out| (self.demo)(size, out));
        }
        Ok(())
    }

    /// Hands over each line of the demonstration.
    pub fn each_line(&self, size: u32, mut visit: impl FnMut(&str)) {
        (self.demo)(size, &mut Output::by_line(size, &mut |line, _| visit(line)));
    }

    /// Whether the lesson's argument is a number of disks.
    pub fn has_disks(&self) -> bool {
        matches!(self.limit, Limit::Disks(_))
    }

    /// What the demonstration prints, for snapshots.
    pub fn output(&self, size: u32) -> String {
        let mut bytes = Vec::new();
        Output::write_to(&mut bytes, |out| (self.demo)(size, out));
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The text of one of the lesson's files, such as `README.md`.
    pub fn file(&self, path: &str) -> Option<&'static str> {
        self.files.iter().find(|(known, _)| *known == path).map(|(_, text)| *text)
    }

    /// What `examples/try.rs` prints when rustc alone builds it in `scratch`, for snapshots.
    ///
    /// # Panics
    /// If it does not build without warnings, or fails.
    pub fn try_output(&self, scratch: &str) -> String {
        let source = self.file("examples/try.rs").expect("examples/try.rs is among the files");
        build_and_run(source, &["-Dwarnings"], &format!("{scratch}/try-{}", self.name))
            .unwrap_or_else(|error| panic!("{error}"))
    }
}
