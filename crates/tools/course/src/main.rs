//! The program behind `cargo run-all`: the three commands of `hanoi` that need only the lessons.

use std::process::ExitCode;

use hanoi_lesson::arguments::{self, size_and_flag};

const USAGE: &str = "cargo run-all [DISKS] [--pause]";

fn main() -> ExitCode {
    arguments::main("Show every lesson in order.", USAGE, |words| match words {
        ["run-all", rest @ ..] => {
            let (size, pause) = size_and_flag(rest, "--pause", USAGE)?;
            hanoi_course::run_all(size, pause)
        }
        ["run", lesson, rest @ ..] => {
            let (size, step) = size_and_flag(rest, "--step", "run LESSON [SIZE] [--step]")?;
            hanoi_course::find(lesson)?.run(size, step).map(|()| ExitCode::SUCCESS)
        }
        ["list"] => Ok(hanoi_course::list()),
        _ => Err("give one of `list`, `run LESSON` and `run-all`".into()),
    })
}
