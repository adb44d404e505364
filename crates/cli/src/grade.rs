//! `grade`: mark one student, or a class.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use hanoi_classroom::{CAPS, Cancelled, Exercise, Judge, Kind, handout};
use hanoi_marking::{Class, Gradebook, Grader, Layout, Marks, Outputs, ResultsFile};
use hanoi_runner::Interrupts;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::caps::CapFlags;
use crate::choice::Choice;

/// Grade one hand-in, a folder of them, or a download from Canvas or Moodle
///
/// This runs the students' code, confined to a scratch folder and off the network. That needs Linux
/// 5.13 or later.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi grade submissions.zip --handout week-1 \
                        --gradebook grades.csv --feedback feedback\n  \
                        hanoi grade class --only fix-parking,pull-out=2 --csv marks.csv")]
pub struct Args {
    /// A hand-in, a folder with a folder or hand-in for each student, or a bulk download
    submissions: PathBuf,
    /// Take the exercises, points and language from your own copy of the handout
    #[arg(long, value_name = "DIR", conflicts_with_all = ["only", "lessons", "language"])]
    handout: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// Give a share of the points for each question or marking case that is passed
    #[arg(long)]
    partial: bool,
    /// How the students are laid out: canvas, moodle, plain, sections or single
    #[arg(long)]
    layout: Option<Layout>,
    /// Fill in this Canvas gradebook or Moodle worksheet, in a copy named NAME-marked.csv
    #[arg(long, value_name = "EXPORT")]
    gradebook: Option<PathBuf>,
    /// The heading of the gradebook's column for the marks
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// Write the marks to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a file of feedback for each student in this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Write one student's marks as Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// Run the students' code even if it cannot be confined. It can then do whatever you can
    #[arg(long)]
    unconfined: bool,
    /// Run the students' code as the user with this id, such as 65534. You must be root
    #[arg(long, value_name = "ID")]
    run_as: Option<u32>,
    #[command(flatten)]
    caps: CapFlags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let gradescope = args.gradescope.clone().map(ResultsFile::begin).transpose()?;
    let report = grade(&args, gradescope.clone());
    if let (Err(error), Some(results)) = (&report, gradescope) {
        results.withhold(&format!("{error:#}"))?;
    }
    let Report { csv, summary } = report?;
    match csv {
        Some(csv) => {
            io::stdout().write_all(csv.as_bytes())?;
            write!(io::stderr(), "\n{summary}")?;
        }
        None => io::stdout().write_all(summary.as_bytes())?,
    }
    Ok(ExitCode::SUCCESS)
}

struct Report {
    /// The marks, if they went to no file.
    csv: Option<String>,
    summary: String,
}

fn grade(args: &Args, gradescope: Option<ResultsFile>) -> Result<Report> {
    let exercises = match &args.handout {
        Some(folder) => handout::exercises_to_mark(folder, args.choice.exercises.as_deref())?,
        None => args.choice.exercises()?,
    };
    let open = |path: &PathBuf| Gradebook::open(path, args.column.as_deref());
    let gradebook = args.gradebook.as_ref().map(open).transpose()?;
    let outputs =
        Outputs { csv: args.csv.clone(), feedback: args.feedback.clone(), gradescope, gradebook };
    let class = find(args, &exercises, &outputs)?;

    // From here on there are files to clear up, so Ctrl-C waits for that.
    let interrupts = Interrupts::hold()?;
    outputs.prepare()?;
    let judge = judge(args, &exercises, &|| interrupts.pending());
    ensure_no_interrupt(&interrupts)?;
    let grader = Grader {
        exercises: &exercises,
        judge: &judge.context("nothing was graded")?,
        is_partial: args.partial,
        is_serial: args.gradescope.is_some(),
    };
    let marks = mark(&grader, &class, &|| interrupts.pending());
    ensure_no_interrupt(&interrupts)?;
    let marks = marks.context("nothing was graded")?;
    outputs.write(&marks).context("nothing was written")?.iter().for_each(|kept| tell(kept));

    let mut parts = vec![class.account(), marks.summary()];
    parts.extend(outputs.gradebook.as_ref().map(|gradebook| gradebook.fill(&marks).report));
    let has_file = [&args.csv, &args.gradescope, &args.gradebook].iter().any(|it| it.is_some());
    Ok(Report { csv: (!has_file).then(|| marks.csv()).transpose()?, summary: parts.join("\n") })
}

/// Finds out whether answers can be confined, before any of them runs.
fn judge(args: &Args, exercises: &[Exercise], cancelled: &dyn Fn() -> bool) -> Result<Judge> {
    let mut judge = Judge::new(args.caps.over(CAPS)).as_user(args.run_as);
    if let Some(code) = exercises.iter().find(|exercise| exercise.kind != Kind::Predict)
        && let Some(obstacle) = judge.confine(code.language, cancelled)?
    {
        // Gradescope gives each submission a container of its own.
        ensure!(
            args.unconfined || args.gradescope.is_some(),
            "the students' code cannot be confined, as {obstacle}. It could read and change your \
             files, and use the network. Grade on Linux 5.13 or later; or add --unconfined, best \
             in a virtual machine that holds nothing else"
        );
        tell(&format!("warning: answers are not confined, as {obstacle}"));
    }
    Ok(judge)
}

fn ensure_no_interrupt(interrupts: &Interrupts) -> Result<()> {
    if interrupts.pending() {
        tell("Interrupted: nothing was written.");
    }
    ensure!(!interrupts.pending(), Cancelled);
    Ok(())
}

fn find(args: &Args, exercises: &[Exercise], outputs: &Outputs) -> Result<Class> {
    let mut ours = outputs.paths();
    ours.extend([&args.handout, &args.choice.exercises].into_iter().flatten().cloned());
    if args.gradescope.is_some() {
        return Class::of_one(&args.submissions, args.layout, exercises, &ours);
    }
    let class = Class::find(&args.submissions, args.layout, exercises, &ours)?;
    if args.handout.is_none() && args.choice.language.is_none() {
        class.ensure_language(exercises)?;
    }
    outputs.gradebook.iter().try_for_each(|gradebook| gradebook.ensure_it_is_for(&class))?;
    Ok(class)
}

fn mark<'a>(
    grader: &Grader<'a>,
    class: &'a Class,
    cancelled: &(dyn Fn() -> bool + Sync),
) -> Result<Marks<'a>> {
    // The bar draws itself only on a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} answers, {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let tick = |answers: usize| {
        bar.set_length(answers as u64);
        bar.inc(1);
    };
    grader.grade(class, &tick, cancelled)
}

/// One line on standard error, not wrapped. Whether anybody hears it must not stop the run.
fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
