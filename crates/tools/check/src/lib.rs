//! Joins the reader, the referee and the runner: judges lists and programs, and compares outputs.
//!
//! Internal to the `hanoi` program: anything here may change in any release. Nothing here prints,
//! and students edit the lessons, so nothing here depends on one.
//!
//! ```
//! use hanoi_check::check_list;
//! use hanoi_notation::Options;
//!
//! let text = "How many? 2\nleft => middle\nleft => right\nmiddle => right\n";
//! let mut lines = Vec::new();
//! let checked = check_list(text.as_bytes(), &Options::default(), |step| lines.extend(step.line))?;
//!
//! assert!(checked.judgement.verdict.is_solved());
//! assert_eq!(checked.reading.pegs(), ["left", "middle", "right"]);
//! assert_eq!(lines, [2, 3, 4]);
//! # Ok::<(), hanoi_notation::Error>(())
//! ```

mod code;
mod compare;
mod file;
mod list;
mod output;
mod program;
mod report;
mod source;
mod table;
mod task;

pub use compare::{Comparison, Side, compare};
pub use file::{check_file, check_text};
pub use list::{Checked, check_list};
pub use program::check_command;
pub use report::Report;
pub use table::Table;
pub use task::Task;
