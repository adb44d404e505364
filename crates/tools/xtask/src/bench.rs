//! Times `solve`, `count` and `move` beside their baselines, and prints the tables that
//! `docs/performance.md` holds.

mod program;
mod report;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use hanoi_text::with_commas;

use crate::workspace;
use program::{Program, best_times, output_of};
use report::{columns, milliseconds, table};

const DISKS: u32 = 26;
const MOVES: u32 = (1 << DISKS) - 1;
/// Other programs can only slow a run down, so we keep the best of several.
const ROUNDS: u32 = 7;

/// A row of the last table: the work, its target, what was measured, and whether that will do.
type Target = [String; 4];

pub fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "`bench` takes no arguments");
    let hanoi = workspace::release_hanoi()?;
    let scratch = tempfile::tempdir()?;
    let targets = [
        time_whole_solutions(&hanoi, scratch.path())?,
        time_big_numbers(&hanoi)?,
        vec![measure_memory(&hanoi)?, time_threads()?],
    ];
    table("Targets", &["Work", "Target", "Measured", "Met"], targets.concat());

    eprintln!("Timing each technique...");
    let techniques = columns(&output_of(Command::new(&hanoi).arg("compare"))?);
    let (heading, rows) = techniques.split_first().context("`hanoi compare` printed no table")?;
    table("Each technique", heading, rows);
    Ok(())
}

fn time_whole_solutions(hanoi: &Path, scratch: &Path) -> Result<Vec<Target>> {
    let [textbook, tuned, limit] =
        ["textbook.c", "tuned.c", "limit.c"].map(|file| Program::c(file, DISKS, scratch));
    let (textbook, tuned, limit) = (textbook?, tuned?, limit?);
    let python = Program::python("textbook.py", DISKS)?;
    let [solve, csv, markdown] = ["", " --format csv", " --format table"]
        .map(|format| Program::hanoi(hanoi, &format!("solve {DISKS}{format}")));

    eprintln!("Checking that the baselines write the same bytes...");
    let bytes = solve.bytes()?;
    ensure!(limit.bytes()? == bytes, "limit.c writes a different number of bytes");
    tuned.check_against(&solve)?;
    textbook.check_against(&solve)?;
    // Python takes so long that this one run has to serve as its timing too.
    let python_time = python.check_against(&solve)?;

    eprintln!("Timing {DISKS} disks...");
    let quick = [&tuned, &solve, &limit, &csv, &markdown];
    let to_null = best_times(quick, ROUNDS, Program::discard)?;
    let to_pipe = best_times(quick, ROUNDS, |program| program.bytes().map(drop))?;
    let [textbook_null] = best_times([&textbook], 2, Program::discard)?;
    let [textbook_pipe] = best_times([&textbook], 2, |program| program.bytes().map(drop))?;

    let row = |program: &Program, null: Option<f64>, pipe: f64| {
        let each = format!("{:.1} ns", pipe * 1e9 / f64::from(MOVES));
        [program.to_string(), null.map_or("not run".into(), milliseconds), milliseconds(pipe), each]
    };
    let slow =
        [row(&python, None, python_time), row(&textbook, Some(textbook_null), textbook_pipe)];
    let rest =
        (0..quick.len()).map(|index| row(quick[index], Some(to_null[index]), to_pipe[index]));
    table(
        &format!("{DISKS} disks: {} moves, {} bytes", with_commas(MOVES), with_commas(bytes)),
        &["Program", "To `/dev/null`", "Into a pipe", "Per move, into a pipe"],
        slow.into_iter().chain(rest),
    );

    let [tuned_null, solve_null, ..] = to_null;
    let [_, solve_pipe, limit_pipe, csv_pipe, table_pipe] = to_pipe;
    let ratio = solve_pipe / limit_pipe;
    Ok(vec![
        faster("`solve` to `/dev/null`", 5.0, "`tuned.c`", tuned_null / solve_null),
        target(
            "`solve` into a pipe",
            "at most 1.15 times the time of `limit.c`",
            &format!("{ratio:.2} times"),
            ratio <= 1.15,
        ),
        faster("`csv` into a pipe", 5.0, "`textbook.c`", textbook_pipe / csv_pipe),
        faster("`table` into a pipe", 5.0, "`textbook.c`", textbook_pipe / table_pipe),
    ])
}

fn time_big_numbers(hanoi: &Path) -> Result<Vec<Target>> {
    eprintln!("Timing big numbers...");
    let python = Program::python("count.py", 1_000_000)?;
    let count = Program::hanoi(hanoi, "count 1000000");
    let digits = count.output()?.lines().next().unwrap_or_default().replace(',', "");
    ensure!(digits == format!("{} moves", python.output()?.trim()), "the two counts differ");

    // 2^100,000 has 30,103 digits, and 2^1,000 is a little over 10^301.
    let nth_move = Program::hanoi(hanoi, &format!("move 100000 {}", "7".repeat(30_103)))
        .named("hanoi move 100000 K");
    let range = |prefix: &str| format!("solve 1000 --range {prefix}000000001..={prefix}100000000");
    let start = Program::hanoi(hanoi, &range("")).named("hanoi solve 1000 --range START");
    let middle = Program::hanoi(hanoi, &range(&format!("5{}", "0".repeat(291))))
        .named("hanoi solve 1000 --range MIDDLE");
    let programs = [&python, &count, &nth_move, &start, &middle];
    let times = best_times(programs, ROUNDS, Program::discard)?;
    let rows =
        programs.iter().zip(times).map(|(program, time)| [program.to_string(), milliseconds(time)]);
    table("Big numbers", &["Program", "To `/dev/null`"], rows);

    let [python, count, nth_move, ..] = times;
    Ok(vec![
        faster("`count 1000000`", 1.0, "`count.py`", python / count),
        faster("`move 100000 K`", 1.0, "`count.py`", python / nth_move),
    ])
}

fn measure_memory(hanoi: &Path) -> Result<Target> {
    eprintln!("Measuring memory...");
    let (work, goal) = ("peak memory of `solve`", "under 16 MB, the same at 20 and 30 disks");
    let peak = |args| Program::hanoi(hanoi, args).peak_megabytes();
    let (Some(small), Some(large)) = (peak("solve 20")?, peak("solve 30")?) else {
        return Ok([work, goal, "only on Linux", "unknown"].map(String::from));
    };
    // Even the same run varies by some hundreds of kilobytes.
    let is_met = small.max(large) < 16.0 && (large - small).abs() < 1.0;
    Ok(target(work, goal, &format!("{small:.1} MB and {large:.1} MB"), is_met))
}

fn time_threads() -> Result<Target> {
    eprintln!("Timing the parallel lesson...");
    let example = "run --quiet --release --package hanoi-parallel --example measure";
    let jobs = columns(&output_of(workspace::cargo().args(example.split(' ')))?);
    let (heading, rows) = jobs.split_first().context("the parallel lesson printed no table")?;
    table("Threads", heading, rows);

    let replay = rows.iter().find(|row| row[0] == "replay");
    let speed_up = replay.and_then(|row| row.last()?.strip_suffix('x')?.parse().ok());
    let speed_up = speed_up.context("the parallel lesson printed no speed-up for its replay")?;
    Ok(faster("the parallel lesson's replay", 1.7, "one thread", speed_up))
}

fn faster(work: &str, least: f64, baseline: &str, ratio: f64) -> Target {
    let goal = if least > 1.0 {
        format!("at least {least} times as fast as {baseline}")
    } else {
        format!("faster than {baseline}")
    };
    let decimals = if ratio < 9.5 { 2 } else { 0 };
    target(work, &goal, &format!("{ratio:.decimals$} times"), ratio >= least)
}

fn target(work: &str, goal: &str, measured: &str, is_met: bool) -> Target {
    [work, goal, measured, if is_met { "yes" } else { "**no**" }].map(String::from)
}
