//! `grade`: mark one student, or a class.

mod outputs;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use hanoi_classroom::{Exercise, Judge, proof};
use hanoi_marking::marks;
use hanoi_marking::submission::{self, Submission};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use crate::caps::CapFlags;
use crate::choice::Choice;
use outputs::Outputs;

/// Grade one hand-in, a folder of them, or a download from Canvas or Moodle
///
/// This runs the students' code as you. The caps stop accidents, but are not a sandbox.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hanoi grade submissions.zip --only fix-parking,pull-out \
                        --csv marks.csv --feedback feedback")]
pub struct Args {
    /// A hand-in, a folder with a folder or hand-in for each student, or a bulk download
    submissions: PathBuf,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    caps: CapFlags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let exercises = args.choice.exercises()?;
    let submissions = find(&args, &exercises)?;
    let judge = Judge::new(args.caps.over(hanoi_classroom::CAPS));
    for exercise in &exercises {
        proof::prove_solution(exercise, &judge).context("nothing was graded")?;
    }
    args.outputs.prepare()?;

    // The bar draws itself only on a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} answers, {eta} left")?;
    let answers = (submissions.len() * exercises.len()) as u64;
    let bar = ProgressBar::new(answers).with_style(style).with_finish(ProgressFinish::AndClear);
    let marks = marks::grade(&submissions, &exercises, &judge, &|| bar.inc(1))?;
    drop(bar);

    args.outputs.write(&marks)?;
    Ok(ExitCode::SUCCESS)
}

fn find(args: &Args, exercises: &[Exercise]) -> Result<Vec<Submission>> {
    let found = submission::find(&args.submissions, exercises, &args.outputs.paths())?;
    if let Some(results) = &args.outputs.gradescope {
        let count = found.iter().filter(|submission| submission.has_answers(exercises)).count();
        if count > 1 {
            let reason =
                format!("there are {count} sets of answers here, and Gradescope takes one");
            // Without a results file, the student would see only that the autograder had failed.
            let json = json!({ "score": 0, "output": format!("Not graded: {reason}.") });
            outputs::save(results, &format!("{json}\n"))?;
            bail!("{reason}; for a class, use --csv");
        }
        return Ok(vec![Submission::whole(&args.submissions)?]);
    }
    if found.is_empty() {
        bail!("{} is empty, so there is nothing to grade", args.submissions.display());
    }
    Ok(found)
}
