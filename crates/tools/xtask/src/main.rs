//! Upkeep of the course. The recipes in the `justfile` call these tasks as `cargo xtask TASK`.
//!
//! This crate depends on no lesson, so that it builds while one is half edited.

mod bench;
mod book;
mod dist;
mod docs;
mod forward;
mod links;
mod run;
mod site;
mod test;
mod watch;
mod workspace;

use std::{env, process::ExitCode};

use anyhow::{Result, bail};

fn run(task: &str, args: &[String]) -> Result<()> {
    match task {
        "bench" => bench::run(args),
        "book" => book::run(args),
        "dist" => dist::run(args),
        "docs" => docs::run(args),
        "forward" => forward::run(args),
        "run" => run::run(args),
        "site" => site::run(args),
        "test" => test::run(args),
        "watch" => watch::run(args),
        _ => bail!("there is no task {task:?}; `just` lists what can be done"),
    }
}

fn main() -> ExitCode {
    let mut args = env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    let task = args.next().unwrap_or_default();
    match run(&task, &args.collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
