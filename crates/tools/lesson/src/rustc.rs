//! Builds one file with rustc alone, so that a lesson's tests can check what its prose says.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;

/// What `source` prints, or else the compiler's error or the program's panic.
///
/// The files are `stem` with an ending, so tests that run together need different stems.
pub fn build_and_run(source: &str, flags: &[&str], stem: &str) -> Result<String, String> {
    let (file, program) = (format!("{stem}.rs"), format!("{stem}{EXE_SUFFIX}"));
    fs::write(&file, source).expect("the scratch folder can be written");
    printed_by(Command::new("rustc").args(["--edition=2024", &file, "-o", &program]).args(flags))?;
    printed_by(&mut Command::new(program))
}

fn printed_by(command: &mut Command) -> Result<String, String> {
    let output = command.output().expect("it can be started");
    let text = |bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}
