//! The frame that every lesson hangs in: its name, its summary, its argument and its output.
//!
//! Internal to the `hanoi` program: anything here may change in any release.

mod input;
mod output;
mod step;
pub mod words;

use std::{env, io, process::ExitCode};

use hanoi_core::Move;

pub use input::{find, parse_disks};
pub use output::Output;
pub use step::wait_for_enter;

/// The size of a demonstration, unless another is asked for.
pub const DEFAULT_DISKS: u32 = 3;
/// The limit of a demonstration that prints every move: about a million lines.
pub const MAX_PRINTED_DISKS: u32 = 20;
/// The limit of work that does not go through every move.
pub const MAX_DISKS: u32 = 100_000;

/// Moves a tower from A to C, and hands over each move in order.
pub type Technique = fn(u32, &mut dyn FnMut(Move));

pub struct Lesson {
    /// The folder's name without its number.
    pub name: &'static str,
    /// The idea, in one line.
    pub summary: &'static str,
    /// [`MAX_PRINTED_DISKS`] or [`MAX_DISKS`].
    pub max_disks: u32,
    pub demo: fn(u32, &mut Output),
    /// `None` in a lesson that has no three-peg technique of its own.
    pub technique: Option<Technique>,
}

impl Lesson {
    /// The whole of a lesson's own program, which takes `[DISKS] [--step]`.
    pub fn main(&self) -> ExitCode {
        let args: Vec<String> =
            env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect();
        let usage = format!("cargo run -p hanoi-{} -- [DISKS] [--step]", self.name);
        let step = args.iter().any(|arg| arg == "--step");
        let rest: Vec<&str> = args.iter().map(String::as_str).filter(|&a| a != "--step").collect();
        let result = match rest[..] {
            ["--help" | "-h"] => {
                let help = format!("{}\n\nUsage: {usage}", self.summary);
                Output::write_to(io::stdout(), |out| writeln!(out, "{help}"));
                Ok(())
            }
            [] => self.run(DEFAULT_DISKS, step),
            [disks] => parse_disks(disks).and_then(|disks| self.run(disks, step)),
            _ => Err(format!("too many arguments; use: {usage}")),
        };
        match result {
            Ok(()) => ExitCode::SUCCESS,
            Err(message) => {
                eprintln!("error: {message}");
                ExitCode::from(2)
            }
        }
    }

    /// Prints the demonstration. With `step`, each line waits for Enter.
    pub fn run(&self, disks: u32, step: bool) -> Result<(), String> {
        self.check_size(disks)?;
        let demo = |out: &mut Output| (self.demo)(disks, out);
        if step {
            Output::write_to(step::Stepper::start(), demo);
        } else {
            Output::write_to(io::stdout().lock(), demo);
        }
        Ok(())
    }

    /// What the demonstration prints, for snapshots.
    pub fn output(&self, disks: u32) -> String {
        let mut bytes = Vec::new();
        Output::write_to(&mut bytes, |out| (self.demo)(disks, out));
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Explains why this lesson cannot show `disks` disks, if it cannot.
    pub fn check_size(&self, disks: u32) -> Result<(), String> {
        if disks <= self.max_disks {
            return Ok(());
        }
        let limit = words::with_commas(self.max_disks);
        let asked = words::with_commas(disks);
        if disks > MAX_DISKS {
            return Err(format!("{asked} disks is past this lesson's limit; try {limit} or fewer"));
        }
        let (moves, time) = words::size_of_solution(disks);
        Err(format!(
            "{asked} disks on three pegs take {moves} moves: about {time} at one a second. \
             This lesson prints up to {limit} disks; `hanoi solve {disks}` streams the moves."
        ))
    }
}
