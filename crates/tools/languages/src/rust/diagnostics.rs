//! Reads what rustc said. It writes a line of JSON for each error.

use std::iter::successors;

use hanoi_runner::Run;
use serde::Deserialize;

#[derive(Default)]
pub struct Diagnostics {
    /// All of it, as rustc writes it for people.
    pub text: String,
    pub errors: Vec<Diagnostic>,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    pub message: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: String,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

/// A place in a source file. Lines and columns count from 1.
#[derive(Deserialize)]
pub struct Span {
    pub file_name: String,
    pub line_start: usize,
    pub column_start: usize,
    is_primary: bool,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Diagnostics {
    pub fn of(build: &Run) -> Diagnostics {
        let mut said = Diagnostics::default();
        for line in String::from_utf8_lossy(&build.stderr).split_inclusive('\n') {
            // When rustc itself fails, it writes plain text.
            let diagnostic = serde_json::from_str::<Diagnostic>(line).ok();
            said.text += diagnostic.as_ref().map_or(line, |it| &it.rendered);
            said.errors.extend(diagnostic.filter(|it| it.level == "error"));
        }
        said
    }

    /// Whether any error is about the source. The linker's errors have no place and no code.
    pub fn name_the_source(&self) -> bool {
        self.errors.iter().any(|error| !error.spans.is_empty() || error.code().is_some())
    }
}

impl Diagnostic {
    /// Such as `E0308`.
    pub fn code(&self) -> Option<&str> {
        self.code.as_ref().map(|it| it.code.as_str())
    }

    /// Where the error is. If that is inside a macro, the calls that led there follow.
    pub fn places(&self) -> impl Iterator<Item = &Span> {
        let first = self.spans.iter().find(|span| span.is_primary);
        successors(first, |span| span.expansion.as_ref().map(|it| &it.span))
    }
}
