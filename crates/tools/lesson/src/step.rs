//! Waiting for Enter, so that a class can predict what comes next.

use std::io::{self, BufRead, IsTerminal, Write};

/// Returns on Enter, with `true`; or at once, with `false`, when there is no more input.
pub fn wait_for_enter() -> bool {
    matches!(io::stdin().lock().skip_until(b'\n'), Ok(1..))
}

/// Standard output, one line for each press of Enter. Blank lines come free.
pub struct Stepper {
    line: Vec<u8>,
    /// A terminal echoes Enter as a line break, which then stands in for our own.
    enter_echoes: bool,
    owes_line_break: bool,
}

impl Stepper {
    pub fn start() -> Stepper {
        let enter_echoes = io::stdin().is_terminal() && io::stdout().is_terminal();
        if io::stdin().is_terminal() {
            eprint!("Press Enter for each line.");
        }
        Stepper { line: Vec::new(), enter_echoes, owes_line_break: false }
    }

    fn show_line(&mut self) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        let echoed = !self.line.is_empty() && wait_for_enter() && self.enter_echoes;
        if self.owes_line_break && !echoed {
            stdout.write_all(b"\n")?;
        }
        stdout.write_all(&self.line)?;
        self.line.clear();
        self.owes_line_break = self.enter_echoes;
        if !self.enter_echoes {
            stdout.write_all(b"\n")?;
        }
        stdout.flush()
    }
}

impl Write for Stepper {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            match byte {
                b'\n' => self.show_line()?,
                _ => self.line.push(byte),
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.owes_line_break) {
            io::stdout().write_all(b"\n")?;
        }
        io::stdout().flush()
    }
}
