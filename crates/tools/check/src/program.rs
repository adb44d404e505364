//! Checking a program, by running it for one size after another.

mod failure;

use std::collections::HashMap;
use std::ffi::OsString;
use std::process::Command;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use hanoi_notation::{Error, MoveList, Options};
use hanoi_runner::{Ending, Run};
use hanoi_text::{plural, printable};

use crate::list::{Checked, check_list, judge_list};
use crate::report::Report;
use crate::task::Task;

const LARGEST: u32 = 10;
/// The smallest run that is long enough to show its own wording.
const SAMPLE: u32 = 4;
/// The smallest run in which different bugs make different moves.
const TELLING: u32 = 3;
/// Fewer moves than this could as well be titles and totals.
const CONVINCING: u64 = 3;
const PLACEHOLDER: &str = "{}";

pub fn check_command(words: &[OsString], task: &Task) -> Result<Report> {
    let (first, last) = task.options.disks.map_or((1, LARGEST), |disks| (disks, disks));
    let mut program = Program { words, task, runs: HashMap::new() };
    let mut disks = first;
    let mut checked = loop {
        let run = program.run(disks)?;
        if run.ending != Ending::Exited(0) {
            return Ok(program.report_failure(disks, &run));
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
        if disks == last || !task.is_met_by(&checked) {
            break checked;
        }
        disks += 1;
    };

    let passes = task.is_met_by(&checked);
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
    let mut report = Report::of(checked, passes);
    report.opening.push(headline(first, disks, passes));
    report.opening.extend(ignoring.clone());
    report.fault = ignoring;
    if passes && first < last {
        report.warnings.extend(program.try_zero()?);
    }
    Ok(report)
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
    task: &'a Task,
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
        let run =
            hanoi_runner::run(command, input.as_bytes(), &self.task.caps).with_context(|| {
                format!(
                    "cannot start {}; give the program and each argument as separate words, \
                 as in `-- python3 hanoi.py` or `-- ./hanoi`",
                    printable(&self.words[0].to_string_lossy())
                )
            })?;
        Ok(Rc::clone(self.runs.entry(disks).or_insert(Rc::new(run))))
    }

    fn judge(&mut self, disks: u32, run: &Run) -> Result<Checked, Error> {
        let options = Options { disks: Some(disks), ..self.task.options.clone() };
        let alone = check_list(&run.stdout[..], &options, |_| {});
        let needs_sample =
            disks < SAMPLE || disks > SAMPLE && alone.as_ref().is_err_and(Error::is_no_moves);
        let Some(sample) = needs_sample.then(|| self.try_size(SAMPLE)).flatten() else {
            return alone;
        };
        let like = MoveList::open(&run.stdout[..], &options, Some(&sample.reading))
            .and_then(|list| judge_list(list, |_| {}));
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

    fn report_failure(&self, disks: u32, run: &Run) -> Report {
        let what = failure::describe(&run.ending, &self.task.caps);
        let printed = check_list(&run.stdout[..], &self.task.options, |_| {});
        let moves = printed.map_or(0, |printed| printed.judgement.moves);
        let mut paragraphs =
            vec![format!("The program fails for {}: {what}", plural(disks, "disk"))];
        paragraphs.extend(failure::last_words(run));
        if self.runs.len() == 1
            && matches!(run.ending, Ending::Exited(_) | Ending::SegmentationFault)
        {
            paragraphs.push(self.advice().into());
        }
        Report { opening: paragraphs, disks, moves, fault: Some(what), ..Report::default() }
    }

    /// Many right programs take 1 disk as their base case, so 0 earns only a warning.
    fn try_zero(&mut self) -> Result<Option<String>> {
        let run = self.run(0)?;
        if run.ending != Ending::Exited(0) {
            return Ok(Some(format!(
                "for 0 disks, {}",
                failure::describe(&run.ending, &self.task.caps)
            )));
        }
        let moves = self.judge(0, &run).is_ok_and(|checked| checked.judgement.moves > 0);
        Ok(moves.then(|| "for 0 disks, it makes moves, though there is nothing to move.".into()))
    }
}
