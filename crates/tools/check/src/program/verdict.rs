//! Writes the report on a program: its moves first, and then how it ended.

use std::ops::RangeInclusive;
use std::rc::Rc;

use anyhow::{Error, Result, anyhow};
use hanoi_notation::{Error as Unreadable, Options};
use hanoi_runner::{Ending, Run};
use hanoi_text::plural;

use super::runs::{CONVINCING, Runs, SAMPLE, was_slow};
use super::{failure, size};
use crate::list::check_list;
use crate::output::JudgedRun;
use crate::report::Report;

/// The smallest run in which different bugs make different moves.
const TELLING: u32 = 3;

/// The moves are right for all these `sizes`. The report is of the run for `shown` disks.
pub fn right(runs: &mut Runs, sizes: RangeInclusive<u32>, shown: u32) -> Result<Report> {
    let run = runs.run(shown)?;
    let mut report = Report::of_run(runs.judge(shown, &run)?);
    report.passes = run.ending == Ending::Exited(0);
    let (first, last) = sizes.into_inner();
    let from = if first < last { format!("{first} to ") } else { String::new() };
    let sizes = from + &plural(last, "disk");
    report.opening.push(match report.passes {
        false => {
            format!("The moves are right for {sizes}, but the program fails after making them.")
        }
        true if first == last => format!("The program is right for {sizes}."),
        true if shown == last => format!("The program is right for {sizes}. For the last:"),
        true => format!("The program is right for {sizes}. For {shown}:"),
    });
    add_ending(&mut report, runs, &run);
    Ok(report)
}

/// The moves were right from `first` disks on, but the run for `disks` is wrong or was cut short.
pub fn wrong(runs: &mut Runs, first: u32, disks: u32) -> Result<Report> {
    let run = runs.run(disks)?;
    if let Some(own) = size::fixed(runs, first, disks, &run) {
        return Ok(fixed(runs, own, &run));
    }
    let judged = if run.ending == Ending::Exited(0) {
        Some(whole_list(runs, first, disks, &run)?)
    } else {
        runs.judge(disks, &run).ok().filter(|judged| judged.moves() > 0)
    };
    let size = plural(disks, "disk");
    let headline = match &judged {
        Some(judged) if runs.task.is_met_by(&judged.checked) => {
            format!("The moves are right for {size}, but the program fails after making them.")
        }
        _ if first < disks => {
            let ended_well = runs.run(disks - 1)?.ending == Ending::Exited(0);
            let right =
                if ended_well { "The program is" } else { "The program makes moves that are" };
            format!("{right} right up to {}, and fails for {disks}.", plural(disks - 1, "disk"))
        }
        _ => format!("The program fails for {size}."),
    };
    let has_moves = judged.as_ref().is_some_and(|judged| judged.moves() > 0);
    let mut report = match judged {
        Some(judged) => Report::of_run(with_sure_causes(runs, disks, judged)),
        None => Report { disks, ..Report::default() },
    };
    report.opening.push(headline);
    add_ending(&mut report, runs, &run);
    if report.checked.is_none() {
        size::advice(runs, &run).inspect(|advice| report.add_fault(advice));
    }
    if !has_moves && disks == 1 {
        report.closing.extend(size::refuses_small(runs, &run));
    }
    Ok(report)
}

/// A program that makes one size only, which is the size of `own`.
fn fixed(runs: &mut Runs, own: JudgedRun, run: &Rc<Run>) -> Report {
    let disks = own.checked.judgement.disks();
    let (size, is_right) = (plural(disks, "disk"), runs.task.is_met_by(&own.checked));
    let mut report = Report::of_run(own);
    let headline = match runs.task.options.disks {
        _ if !is_right => format!("The program fails for {size}, the only size that it makes."),
        _ if run.ending != Ending::Exited(0) => format!(
            "The moves are right for {size}, the only size that the program makes, but it fails \
             after making them."
        ),
        Some(asked) => format!(
            "The program makes the moves for {size}, and not for {asked}. It passes with \
             `--disks {disks}`."
        ),
        None if run.has_read_input => format!(
            "The program reads its input but ignores it, and always makes the moves for {size}. \
             Those are right, so it passes with `--disks {disks}`."
        ),
        None if disks < TELLING => format!(
            "The program makes the moves for {size} only, which is too few to test a recursion. \
             Make it read the number of disks, or write in {TELLING} or more."
        ),
        None => {
            report.passes = true;
            format!(
                "The program is right for {size}. It reads no input, so no other size was tried."
            )
        }
    };
    report.is_size_fixed = true;
    report.faults.extend((is_right && !report.passes).then(|| headline.clone()));
    report.opening.push(headline);
    add_ending(&mut report, runs, run);
    report.opening.extend(size::advice(runs, run));
    report
}

/// The moves of a run that ended well, or the reason that they cannot be trusted.
fn whole_list(runs: &mut Runs, first: u32, disks: u32, run: &Rc<Run>) -> Result<JudgedRun> {
    let judged = runs.judge(disks, run);
    let has_no_moves = judged.as_ref().is_err_and(Unreadable::is_no_moves);
    if has_no_moves && let Some(advice) = size::advice(runs, run) {
        return Err(anyhow!("it printed no moves. {advice}"));
    }
    if has_no_moves
        && disks == first
        && let Some(file) = runs.launch.written_file()
    {
        return Err(anyhow!(
            "it printed no moves, but it wrote the file {file}. If the moves are there, print them \
             to standard output instead, or run the program yourself and check that file"
        ));
    }
    if disks < TELLING || has_no_moves {
        // A short run is easily misread, so what the sample shows comes first.
        let sample = runs.run(SAMPLE)?;
        if has_no_moves && has_moves_on_stderr(&sample) {
            return Err(anyhow!("its moves went to standard error; print them to standard output"));
        }
        if sample.ending == Ending::Exited(0)
            && let Err(error) = runs.judge(SAMPLE, &sample)
            && !matches!(error, Unreadable::Empty)
        {
            return Err(cannot_check(error, SAMPLE));
        }
    }
    judged.map_err(|error| match error {
        Unreadable::Empty if disks == first => anyhow!(
            "it printed nothing. Perhaps nothing calls the function, or the moves go to a file. The \
             program has to call the function, and print each move to standard output"
        ),
        Unreadable::Empty => anyhow!("it printed nothing for {}", plural(disks, "disk")),
        error => cannot_check(error, disks),
    })
}

fn has_moves_on_stderr(run: &Run) -> bool {
    let checked = check_list(&run.stderr[..], &Options::default(), |_| {});
    run.ending == Ending::Exited(0) && checked.is_ok_and(|list| list.judgement.moves >= CONVINCING)
}

fn cannot_check(error: Unreadable, disks: u32) -> Error {
    Error::new(error).context(format!("cannot check its output for {}", plural(disks, "disk")))
}

/// Takes the causes from a run that is long enough to tell them apart, and was not cut short.
fn with_sure_causes(runs: &mut Runs, disks: u32, mut judged: JudgedRun) -> JudgedRun {
    let is_whole = |judged: &JudgedRun, disks: u32| {
        judged.output.run.ending == Ending::Exited(0) || (judged.moves() + 1).ilog2() == disks
    };
    let is_solved = judged.checked.judgement.verdict.is_solved();
    let is_sure = !judged.checked.reading.is_in_doubt();
    let wants_larger = disks < TELLING && is_sure && !is_solved && !was_slow(&judged.output.run);
    // Two more disks keep the tower odd or even.
    let larger = wants_larger.then(|| runs.try_size(disks + 2)).flatten();
    if let Some(larger) = larger.filter(|larger| is_whole(larger, disks + 2)) {
        judged.checked.judgement.causes = larger.checked.judgement.causes;
    } else if !is_whole(&judged, disks) {
        judged.checked.judgement.causes.clear();
    }
    judged
}

fn add_ending(report: &mut Report, runs: &Runs, run: &Run) {
    if run.ending == Ending::Exited(0) {
        return;
    }
    let then = if report.checked.is_some() { "after its moves, " } else { "" };
    report.add_fault(&format!("{then}{}", failure::describe(run, &runs.task.caps)));
    report.closing.extend(failure::evidence(run));
    let is_silent = matches!(run.ending, Ending::Exited(_)) && run.stderr.is_empty();
    if is_silent && report.checked.is_some() && runs.launch.may_have_void_main() {
        let why = "In C, `void main` leaves the exit code undefined. If that is the cause, write \
                   `int main`, and end it with `return 0;`.";
        report.add_fault(why);
    }
}
