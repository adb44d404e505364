//! Where a demonstration prints.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::{fmt, mem, process};

use hanoi_core::Peg;

use crate::sketch::Sketch;

/// Use it as in `writeln!(out, "…")`, with no error to handle.
///
/// `println!` would panic when a reader such as `head` closes the pipe. This ends the program
/// quietly instead, even from deep inside a recursion.
pub struct Output<'a> {
    sink: Sink<'a>,
    sketch: Sketch,
    has_moved: bool,
}

enum Sink<'a> {
    Bytes(&'a mut dyn Write),
    Lines { unfinished: String, visit: &'a mut dyn FnMut(&str, Option<&Sketch>) },
}

impl<'a> Output<'a> {
    /// Sends everything that `print` writes to `sink`.
    pub fn write_to<T>(sink: impl Write, print: impl FnOnce(&mut Output) -> T) -> T {
        let mut sink = BufWriter::new(sink);
        let sketch = Sketch::default();
        let result = print(&mut Output { sink: Sink::Bytes(&mut sink), sketch, has_moved: false });
        sink.flush().unwrap_or_else(|error| stop(&error));
        result
    }

    /// Hands each line to `visit`, with the towers if the line tells of a move.
    pub(crate) fn by_line(disks: u32, visit: &'a mut dyn FnMut(&str, Option<&Sketch>)) -> Self {
        let sketch = Sketch::tower(disks);
        Output { sink: Sink::Lines { unfinished: String::new(), visit }, sketch, has_moved: false }
    }

    /// Says where the disks start, if not in one tower on A of three pegs. It prints nothing.
    pub fn set_out(&mut self, position: &[Peg], pegs: usize) {
        self.sketch = Sketch::new(position, pegs);
    }

    /// Says that the next line takes `disk` to the peg with index `peg`. It prints nothing, but
    /// lets `--step` draw the towers.
    pub fn moved(&mut self, disk: u32, peg: usize) {
        self.sketch.put(disk, peg);
        self.has_moved = true;
    }

    /// The method that `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        match &mut self.sink {
            Sink::Bytes(sink) => sink.write_fmt(text).unwrap_or_else(|error| stop(&error)),
            Sink::Lines { unfinished, visit } => {
                *unfinished += &text.to_string();
                while let Some(end) = unfinished.find('\n') {
                    visit(
                        &unfinished[..end],
                        mem::take(&mut self.has_moved).then_some(&self.sketch),
                    );
                    unfinished.drain(..=end);
                }
            }
        }
    }
}

fn stop(error: &io::Error) -> ! {
    if error.kind() == ErrorKind::BrokenPipe {
        process::exit(0);
    }
    eprintln!("error: cannot write the output: {error}");
    process::exit(2);
}
