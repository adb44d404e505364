use std::io::{self, BufWriter, ErrorKind, Write};
use std::{fmt, process};

/// Where a demonstration prints: `writeln!(out, "…")`, with no error to handle.
///
/// `println!` would panic when a reader such as `head` closes the pipe. This ends the program
/// quietly instead, even from deep inside a recursion.
pub struct Output<'a> {
    sink: &'a mut dyn Write,
}

impl Output<'_> {
    /// Sends everything that `print` writes to `sink`.
    pub fn write_to<T>(sink: impl Write, print: impl FnOnce(&mut Output) -> T) -> T {
        let mut sink = BufWriter::new(sink);
        let result = print(&mut Output { sink: &mut sink });
        sink.flush().unwrap_or_else(|error| stop(&error));
        result
    }

    /// The method that `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.sink.write_fmt(text).unwrap_or_else(|error| stop(&error));
    }
}

fn stop(error: &io::Error) -> ! {
    if error.kind() == ErrorKind::BrokenPipe {
        process::exit(0);
    }
    eprintln!("error: cannot write the output: {error}");
    process::exit(2);
}
