//! `trace`: a program's calls, as a tree or as JSON.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hanoi_languages::{Options, SourceFile};
use hanoi_runner::Caps;
use hanoi_trace::{Focus, RunOutcome, Trace, tree, whole_tree};

use crate::caps::CapFlags;
use crate::print::{exit_code, say, tell};

/// Run a Rust, Python or Java program, and print its calls as a tree
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi trace factorial.py\n  hanoi trace towers.rs --input 3")]
pub struct Args {
    /// The program: one .rs, .py or .java file
    file: PathBuf,
    /// What the program reads from standard input. Repeat it for each line
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    input: Vec<String>,
    /// Also show the helpers, and the arguments that are the same in every call
    #[arg(long)]
    all: bool,
    /// Print one JSON object for each call, return, change, printed line and finding
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    caps: CapFlags,
    /// Arguments for the program
    #[arg(last = true)]
    args: Vec<OsString>,
}

pub fn run(Args { file, input, all, json, caps, args }: Args) -> Result<ExitCode> {
    let input = input.iter().map(|line| format!("{}\n", line.trim_end_matches('\n'))).collect();
    let options = Options { input, args, caps: caps.over(Caps::DEFAULT) };
    let trace = hanoi_languages::trace(&SourceFile::open(&file)?, &options, &|| false)?;

    let (calls, conclusion) = if json {
        (json_lines(&trace)?, String::new())
    } else {
        (calls_and_output(&trace, all), trace.conclusion())
    };
    if !calls.is_empty() {
        say(&calls)?;
    }
    let remarks = trace.remarks();
    if !remarks.is_empty() {
        tell(&format!("{}{remarks}", if calls.is_empty() { "" } else { "\n" }));
    }
    if !conclusion.is_empty() {
        let gap = if calls.is_empty() && remarks.is_empty() { "" } else { "\n" };
        say(&format!("{gap}{conclusion}"))?;
    }
    Ok(exit_code(trace.outcome == RunOutcome::Finished))
}

fn calls_and_output(trace: &Trace, all: bool) -> String {
    let mut text = if all { whole_tree(&trace.events) } else { tree(&trace.events) };
    if !all && Focus::of(&trace.events).hides_anything() {
        text += "\nAdd --all to see everything.";
    }
    text.extend(trace.later_output().map(|output| format!("\n\n{output}")));
    text
}

fn json_lines(trace: &Trace) -> Result<String> {
    let mut lines = String::new();
    for object in trace.json_objects() {
        lines += if lines.is_empty() { "" } else { "\n" };
        lines += &serde_json::to_string(&object)?;
    }
    Ok(lines)
}
