//! How the commands give their results: as text, and as an exit code.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use hanoi_text::wrap;

pub fn exit_code(passed: bool) -> ExitCode {
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints a result. A closed pipe is not an error here, as that would turn any verdict into exit 0.
pub fn say(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

/// Prints a message to standard error, if that is open.
pub fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{}", wrap(text));
}

/// Writes a web page to `out`, or else opens it in the browser.
pub fn deliver(page: &str, out: Option<PathBuf>) -> Result<()> {
    if let Some(path) = out {
        return hanoi_viewer::save(page, &path);
    }
    let path = hanoi_viewer::save_temporary(page)?;
    let advice = match hanoi_viewer::open(&path) {
        Ok(()) => "If no browser shows the page, save it with `--out hanoi.html` and open that.",
        Err(_) => "No browser could be started. Open the page yourself.",
    };
    writeln!(io::stdout(), "{}", path.display())?;
    writeln!(io::stderr(), "{advice}")?;
    Ok(())
}
