//! Writes solutions as text, in constant memory, as fast as a pipe can take them.
//!
//! Internal to the `hanoi` program: anything here may change in any release.
//!
//! A tall tower's solution is mostly the solution of one small tower, over and over. `walk` finds
//! those *blocks* and the single moves between them, a `Printer` turns both into text, and `sink`
//! hands the text to the operating system in large pieces.

mod block;
mod format;
mod list;
#[cfg_attr(not(target_os = "linux"), path = "no_pipe.rs")]
mod pipe;
mod printer;
mod sink;
mod walk;

use std::io::{self, Write};

pub use format::Format;
pub use list::List;

use pipe::Pipe;
use printer::{Numbered, Plain, States};
use sink::Sink;
use walk::walk;

/// Writes `list` to `out`, and now and then tells `progress` how many moves have gone.
pub fn write(
    list: &List,
    format: Format,
    out: &mut dyn Write,
    progress: &mut dyn FnMut(u128),
) -> io::Result<()> {
    pour(list, format, Sink::new(out, None, progress))
}

/// The same as [`write()`], to standard output, by the quickest way that the system has.
pub fn print(list: &List, format: Format, progress: &mut dyn FnMut(u128)) -> io::Result<()> {
    // Rust's own standard output would search all our text for line breaks. But a Windows console
    // needs its translation from UTF-8.
    #[cfg(unix)]
    let mut out =
        std::fs::File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?);
    #[cfg(not(unix))]
    let mut out = io::stdout().lock();
    pour(list, format, Sink::new(&mut out, Pipe::on_stdout(), progress))
}

fn pour(list: &List, format: Format, mut sink: Sink) -> io::Result<()> {
    sink.text.extend(format.heading(list.moves()).bytes());
    match format {
        Format::Csv | Format::Table => walk(list, Numbered::new(format, &list.first), &mut sink)?,
        Format::States => walk(list, States::start(list, &mut sink.text), &mut sink)?,
        _ => walk(list, Plain::new(format), &mut sink)?,
    }
    sink.text.extend(format.ending(list.moves()).bytes());
    sink.flush()
}
