//! `list`, `run` and `run-all`: one lesson, or several in order.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use console::style;
use hanoi_lesson::arguments::Options;
use hanoi_lesson::{Lesson, MAX_DISKS, Output, Press};
use hanoi_text::{SCREEN_WIDTH, table, with_commas, wrap};

use crate::program::{Printed, printed_by};
use crate::showing::Showing;
use crate::table::{LESSONS, find};
use crate::{agreement, lecture};

pub fn list() -> ExitCode {
    let rows = LESSONS.iter().map(|lesson| {
        vec![format!("{:>2}", lesson.number), lesson.name.into(), lesson.summary.into()]
    });
    Output::write_to(io::stdout(), |out| writeln!(out, "{}", table(&rows.collect::<Vec<_>>())));
    ExitCode::SUCCESS
}

/// Shows one lesson: its demonstration, or its short program in the chosen language.
pub fn run(lesson: &'static Lesson, options: &Options) -> Result<ExitCode, String> {
    let showing = Showing::new(options)?;
    lesson.limit.check(showing.size())?;
    let short = showing.short(lesson)?;
    if let Some(terminal) = Press::terminal().filter(|_| options.pause) {
        return lecture::give(&terminal, &[lesson], showing).map(exit_code);
    }
    let Some(short) = short else {
        return lesson.run(showing.size(), options.step).map(|()| ExitCode::SUCCESS);
    };
    let Printed { text, failure } = printed_by(short.path, short.source, options.size);
    if options.step {
        lesson.step_through(&showing.question(lesson), showing.size(), &text);
    } else {
        Output::write_to(io::stdout(), |out| write!(out, "{text}"));
    }
    Ok(exit_code(failure.inspect(|said| eprintln!("{said}")).is_none()))
}

/// Shows the lessons, and then whether their techniques agree. With `pause`, it waits for keys.
pub fn run_all(options: &Options) -> Result<ExitCode, String> {
    let showing = Showing::new(options)?;
    if showing.size() > MAX_DISKS {
        let (asked, most) = (with_commas(showing.size()), with_commas(MAX_DISKS));
        return Err(format!(
            "{asked} disks is past the limit of every lesson; try {most} or fewer"
        ));
    }
    let lessons: Vec<&Lesson> = match &options.lessons {
        Some(wanted) => wanted.split(',').map(find).collect::<Result<_, _>>()?,
        None => LESSONS.iter().filter(|lesson| showing.short(lesson).is_ok()).collect(),
    };
    lessons.iter().try_for_each(|lesson| showing.short(lesson).map(drop))?;
    match Press::terminal().filter(|_| options.pause) {
        Some(terminal) => lecture::give(&terminal, &lessons, showing).map(exit_code),
        None => Ok(exit_code(print_all(&lessons, showing, options.pause))),
    }
}

/// Returns whether every program ran, and the techniques agree.
fn print_all(lessons: &[&Lesson], showing: Showing, pause: bool) -> bool {
    let mut is_well = true;
    for lesson in lessons {
        Output::write_to(io::stdout(), |out| {
            heading(out, &format!("{}. {}", lesson.number, lesson.name));
            writeln!(out, "{}\n", lesson.summary);
            match lesson.limit.check(showing.size()).and_then(|()| showing.short(lesson)) {
                Ok(None) => (lesson.demo)(showing.size(), out),
                Ok(Some(short)) => {
                    let printed = printed_by(short.path, short.source, showing.asked_size);
                    write!(out, "{}", printed.text);
                    is_well &= printed.failure.inspect(|said| writeln!(out, "{said}")).is_none();
                }
                Err(why_not) => writeln!(out, "{}", wrap(&why_not)),
            }
            writeln!(out);
        });
        if pause {
            if io::stdin().is_terminal() {
                eprint!("Press Enter to go on.");
            }
            hanoi_lesson::wait_for_enter();
        }
    }
    let techniques = showing.techniques_to_check(lessons);
    if techniques.is_empty() {
        return is_well;
    }
    let agreement = agreement::check(techniques.into_iter(), showing.size());
    Output::write_to(io::stdout(), |out| {
        heading(out, agreement::QUESTION);
        writeln!(out, "{}", wrap(&agreement.text));
    });
    agreement.holds
}

fn heading(out: &mut Output, title: &str) {
    writeln!(out, "{}", style(format!("{:=<SCREEN_WIDTH$}", format!("== {title} "))).bold());
}

fn exit_code(is_well: bool) -> ExitCode {
    if is_well { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
