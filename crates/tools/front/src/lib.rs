//! The data that the lab's page shows, in the shapes of `lab/page/interface.js`.
//!
//! Internal to the `hanoi` program. It does no input or output, so the lab's server and the site
//! call the same functions.

mod course;
mod posted;
mod prose;
mod result;
mod sheet;

pub use course::{Course, Entry, Page, TOWERS, blank, course, files, programs};
pub use posted::{MAX_HANDOUT, Posted};
pub use result::{Ran, Verdict, judged, ran, traced, verdict};
pub use sheet::{Sheet, Task, sheet};
