//! `lab`: the course in the browser, with an editor.

use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::{Error, Result};
use hanoi_lab::{Lab, Settings};
use hanoi_runner::Caps;

use crate::caps::CapFlags;
use crate::print::{say, tell};

const FOLDER: &str = "hanoi-lab";

/// Read, edit, run and step through the lessons in the browser
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi lab\n  hanoi lab recursive\n  hanoi lab towers.py")]
pub struct Args {
    /// A lesson's name or number, or a .rs, .py or .java file of your own [default: the first lesson]
    #[arg(value_name = "LESSON | FILE")]
    subject: Option<PathBuf>,
    /// The port to listen on [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    caps: CapFlags,
}

pub fn run(Args { subject, port, no_open, caps }: Args) -> Result<ExitCode> {
    let (lesson, file) = match subject {
        Some(path) if path.extension().is_some() => (None, Some(path)),
        Some(name) => {
            (Some(hanoi_course::find(&name.to_string_lossy()).map_err(Error::msg)?), None)
        }
        None => (None, None),
    };
    let place = path::absolute(file.as_deref().unwrap_or(FOLDER.as_ref()))?;
    let (port, caps) = (port.unwrap_or(0), caps.over(Caps::DEFAULT));
    let lab = Lab::start(Settings { folder: FOLDER.into(), lesson, file, port, caps })?;

    say(&lab.address)?;
    let opening = match (!no_open).then(|| lab.open_browser()) {
        Some(Ok(())) => "If no browser shows the lab, open that address yourself.",
        Some(Err(_)) => "No browser could be started. Open that address yourself.",
        None => "Open that address in a browser.",
    };
    tell(&format!(
        "\n{opening} Ctrl-C stops the lab.\nYour edits are saved in {}",
        place.display()
    ));
    lab.wait()?;
    Ok(ExitCode::SUCCESS)
}
