//! Checking a program, by running it for one size after another.

use std::collections::HashMap;
use std::ffi::OsString;
use std::process::{Command, ExitCode};
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use hanoi_notation::{Checked, Error, Options, check_like, printable};
use hanoi_runner::{Caps, Ending, Run};
use hanoi_text::{plural, wrap};
use serde_json::json;

use super::failure;
use super::report::{Report, capitalise, to_json};
use crate::print::{exit_code, say, tell};

const LARGEST: u32 = 10;
/// The smallest run that is long enough to show its own wording.
const SAMPLE: u32 = 4;
/// The smallest run in which different bugs make different moves.
const TELLING: u32 = 3;
/// Fewer moves than this could as well be titles and totals.
const CONVINCING: u64 = 3;
const PLACEHOLDER: &str = "{}";

pub fn check(words: &[OsString], caps: Caps, options: Options, report: Report) -> Result<ExitCode> {
    let (first, last) = options.disks.map_or((1, LARGEST), |disks| (disks, disks));
    let mut program = Program { words, caps, options, runs: HashMap::new() };
    let mut disks = first;
    let mut checked = loop {
        let run = program.run(disks)?;
        if run.ending != Ending::Exited(0) {
            program.report_failure(disks, &run, report)?;
            return Ok(ExitCode::FAILURE);
        }
        let checked = match program.judge(disks, &run) {
            Err(Error::Empty) => {
                bail!("it printed nothing to standard output. {}", program.advice())
            }
            Err(Error::NoMoves) => {
                program.ensure_sample_is_read(|error| !error.is_no_moves())?;
                return Err(Error::NoMoves).context(cannot_check(disks));
            }
            checked => checked.with_context(|| cannot_check(disks))?,
        };
        if disks == last || !report.passes(&checked) {
            break checked;
        }
        disks += 1;
    };

    let passes = report.passes(&checked);
    if !passes && disks < TELLING {
        program.ensure_sample_is_read(|error| matches!(error, Error::Lookalike { .. }))?;
    }
    let ignores_input = !passes && program.ignores_input(disks, &checked);
    if ignores_input {
        checked.judgement.causes.clear();
    } else if !passes && disks < TELLING {
        // Two more disks keep the tower odd or even.
        if let Some(larger) = program.try_size(disks + 2) {
            checked.judgement.causes = larger.judgement.causes;
        }
    }
    let ignoring = ignores_input.then(|| {
        format!(
            "It makes the same moves for any size, so it ignores its input. {}",
            program.advice()
        )
    });
    if report.as_json {
        let mut object = to_json(&checked);
        if let Some(ignoring) = ignoring {
            object["likely_cause"] = ignoring.into();
        }
        tell(&checked.reading.describe(&checked.judgement));
        say(&object.to_string())?;
    } else {
        let paragraphs = [Some(headline(first, disks, passes)), ignoring, Some(checked.explain())];
        say(&wrap(&paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n")))?;
    }
    if passes && first < last {
        program.try_zero()?;
    }
    Ok(exit_code(passes))
}

fn cannot_check(disks: u32) -> String {
    format!("cannot check its output for {}", plural(disks, "disk"))
}

fn headline(first: u32, disks: u32, passes: bool) -> String {
    let size = plural(disks, "disk");
    match (passes, disks - first) {
        (true, 0) => format!("The program is right for {size}."),
        (true, _) => format!("The program is right for {first} to {size}. For the last:"),
        (false, 0) => format!("The program fails for {size}."),
        (false, _) => format!(
            "The program is right up to {}, and fails for {disks}.",
            plural(disks - 1, "disk")
        ),
    }
}

struct Program<'a> {
    words: &'a [OsString],
    caps: Caps,
    options: Options,
    /// No size is run twice.
    runs: HashMap<u32, Rc<Run>>,
}

impl Program<'_> {
    fn takes_argument(&self) -> bool {
        self.words.iter().any(|word| word.to_str().is_some_and(|word| word.contains(PLACEHOLDER)))
    }

    fn run(&mut self, disks: u32) -> Result<Rc<Run>> {
        if let Some(run) = self.runs.get(&disks) {
            return Ok(Rc::clone(run));
        }
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(|word| match word.to_str() {
            Some(word) => word.replace(PLACEHOLDER, &disks.to_string()).into(),
            None => word.clone(),
        }));
        let input = if self.takes_argument() { String::new() } else { format!("{disks}\n") };
        let run = hanoi_runner::run(command, input.as_bytes(), &self.caps).with_context(|| {
            format!(
                "cannot start {}; give the program and each argument as separate words, \
                 as in `-- python3 hanoi.py` or `-- ./hanoi`",
                printable(&self.words[0].to_string_lossy())
            )
        })?;
        Ok(Rc::clone(self.runs.entry(disks).or_insert(Rc::new(run))))
    }

    fn judge(&mut self, disks: u32, run: &Run) -> Result<Checked, Error> {
        let options = Options { disks: Some(disks), ..self.options.clone() };
        let alone = hanoi_notation::check(&run.stdout[..], &options, |_| {});
        let needs_sample =
            disks < SAMPLE || disks > SAMPLE && alone.as_ref().is_err_and(Error::is_no_moves);
        let Some(sample) = needs_sample.then(|| self.try_size(SAMPLE)).flatten() else {
            return alone;
        };
        let like = check_like(&run.stdout, &options, &sample.reading);
        // A program may word one disk in a way of its own, or lay out a short list differently.
        let moves = alone.as_ref().map_or(0, |alone| alone.judgement.moves);
        let misses_most = match &like {
            Ok(like) => moves > 2 * like.judgement.moves,
            Err(error) => matches!(error, Error::Lookalike { .. }) && moves >= CONVINCING,
        };
        if misses_most && (disks == 1 || moves >= CONVINCING) { alone } else { like }
    }

    /// A short run is easily misread, so the sample's error comes first if it `matters`.
    fn ensure_sample_is_read(&mut self, matters: fn(&Error) -> bool) -> Result<()> {
        let run = self.run(SAMPLE)?;
        match self.judge(SAMPLE, &run) {
            Err(error) if matters(&error) && run.ending == Ending::Exited(0) => {
                Err(error).context(cannot_check(SAMPLE))
            }
            _ => Ok(()),
        }
    }

    /// The judgement of another size, if that run ends well and can be read.
    fn try_size(&mut self, disks: u32) -> Option<Checked> {
        let run = self.run(disks).ok().filter(|run| run.ending == Ending::Exited(0))?;
        self.judge(disks, &run).ok()
    }

    fn ignores_input(&mut self, disks: u32, checked: &Checked) -> bool {
        let other = if disks == SAMPLE { SAMPLE - 1 } else { SAMPLE };
        let moves = checked.judgement.moves;
        // A title may echo the number even so, but a bug that keeps this many moves does not.
        self.try_size(other).is_some_and(|run| run.judgement.moves == moves)
            && (moves >= 3 || self.runs[&other].stdout == self.runs[&disks].stdout)
    }

    fn advice(&self) -> &'static str {
        if self.takes_argument() {
            "The number of disks replaced {} in its arguments; without {}, it goes to standard input."
        } else {
            "The number of disks went to its standard input; to pass it as an argument, add {}."
        }
    }

    fn report_failure(&self, disks: u32, run: &Run, report: Report) -> Result<()> {
        let what = failure::describe(&run.ending, &self.caps);
        if report.as_json {
            let printed = hanoi_notation::check(&run.stdout[..], &self.options, |_| {});
            let object = json!({
                "verdict": "failed",
                "disks": disks,
                "moves": printed.map_or(0, |printed| printed.judgement.moves),
                "first_error": null,
                "likely_cause": capitalise(&what),
            });
            return say(&object.to_string());
        }
        let mut paragraphs =
            vec![format!("The program fails for {}: {what}", plural(disks, "disk"))];
        paragraphs.extend(failure::last_words(run));
        if self.runs.len() == 1
            && matches!(run.ending, Ending::Exited(_) | Ending::SegmentationFault)
        {
            paragraphs.push(self.advice().into());
        }
        say(&wrap(&paragraphs.join("\n\n")))
    }

    /// Many right programs take 1 disk as their base case, so 0 earns only a warning.
    fn try_zero(&mut self) -> Result<()> {
        let run = self.run(0)?;
        if run.ending != Ending::Exited(0) {
            tell(&format!("warning: for 0 disks, {}", failure::describe(&run.ending, &self.caps)));
        } else if self.judge(0, &run).is_ok_and(|checked| checked.judgement.moves > 0) {
            tell("warning: for 0 disks, it makes moves, though there is nothing to move.");
        }
        Ok(())
    }
}
