//! All that is about one language, in a folder for each.
//!
//! Internal to the `hanoi` program. Code outside these folders does not ask which language it has.

pub mod java;
pub mod python;
pub mod rust;
mod toolbox;
mod trace;

use std::path::PathBuf;

use hanoi_judge::AnswerLanguage;

pub use toolbox::{Bench, Cancelled, Conditions, Toolbox};
pub use trace::{MAX_SOURCE, Options, SourceFile, can_trace, trace};

/// The languages in which exercises are set. The first is the default.
const TOOLBOXES: [&dyn Toolbox; 3] = [&rust::Rust, &python::Python, &java::Java];

pub fn all() -> Vec<AnswerLanguage> {
    TOOLBOXES.iter().map(|&toolbox| toolbox as AnswerLanguage).collect()
}

pub fn toolbox(language: AnswerLanguage) -> &'static dyn Toolbox {
    let found = TOOLBOXES.into_iter().find(|it| it.name() == language.name());
    found.expect("every language comes from `all`")
}

/// Where the libraries that we compile are kept between commands.
fn cache() -> Option<PathBuf> {
    dirs::cache_dir().map(|cache| cache.join("hanoi"))
}
