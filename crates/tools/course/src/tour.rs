//! All the lessons in order.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use console::style;
use hanoi_lesson::{MAX_DISKS, Output, Press};
use hanoi_text::{SCREEN_WIDTH, table, with_commas, wrap};

use crate::table::{LESSONS, techniques};
use crate::{agreement, lecture};

pub fn list() -> ExitCode {
    let rows = LESSONS.iter().map(|lesson| {
        vec![format!("{:>2}", lesson.number), lesson.name.into(), lesson.summary.into()]
    });
    Output::write_to(io::stdout(), |out| writeln!(out, "{}", table(&rows.collect::<Vec<_>>())));
    ExitCode::SUCCESS
}

/// Shows every lesson, and then whether their techniques agree. With `pause`, it waits for keys.
pub fn run_all(size: u32, pause: bool) -> Result<ExitCode, String> {
    if size > MAX_DISKS {
        let (asked, most) = (with_commas(size), with_commas(MAX_DISKS));
        return Err(format!(
            "{asked} disks is past the limit of every lesson; try {most} or fewer"
        ));
    }
    let holds = match Press::terminal().filter(|_| pause) {
        Some(terminal) => lecture::give(&terminal, size)
            .map_err(|error| format!("cannot write the output: {error}"))?,
        None => print_all(size, pause),
    };
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Returns whether the techniques agree.
fn print_all(size: u32, pause: bool) -> bool {
    for lesson in LESSONS {
        Output::write_to(io::stdout(), |out| {
            heading(out, &format!("{}. {}", lesson.number, lesson.name));
            writeln!(out, "{}\n", lesson.summary);
            match lesson.limit.check(size) {
                Ok(()) => (lesson.demo)(size, out),
                Err(too_large) => writeln!(out, "{}", wrap(&too_large)),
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
    let agreement = agreement::check(techniques(), size);
    Output::write_to(io::stdout(), |out| {
        heading(out, agreement::QUESTION);
        writeln!(out, "{}", wrap(&agreement.text));
    });
    agreement.holds
}

fn heading(out: &mut Output, title: &str) {
    writeln!(out, "{}", style(format!("{:=<SCREEN_WIDTH$}", format!("== {title} "))).bold());
}
