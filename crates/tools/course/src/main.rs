//! The program behind `cargo run-all`: the three commands of `hanoi` that need only the lessons.

use std::process::ExitCode;

use hanoi_lesson::arguments::{self, Options, RUN_OPTIONS};

const USAGE: &str = "cargo run-all [DISKS] [--language L] [--lessons 0,17,1] [--pause]";

fn main() -> ExitCode {
    arguments::main("Show every lesson in order.", USAGE, |words| match words {
        ["run-all", rest @ ..] => hanoi_course::run_all(&Options::read(rest, USAGE)?),
        ["run", lesson, rest @ ..] => {
            let options = Options::read(rest, &format!("run LESSON {RUN_OPTIONS}"))?;
            hanoi_course::run(hanoi_course::find(lesson)?, &options)
        }
        ["list"] => Ok(hanoi_course::list()),
        _ => Err("give one of `list`, `run LESSON` and `run-all`".into()),
    })
}
