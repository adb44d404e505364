//! Rewrites Rust source so that it reports its calls, its lines and its variables to the tracer.
//!
//! Text is only inserted, and never a newline, so every line keeps its number.

use hanoi_runner::{Ending, Run};

use super::rewriter::{Insertion, insertions};
use crate::rust::diagnostics::Diagnostics;
use crate::rust::syntax;

/// How many builds may have probes in them. One more is tried with none.
const TRIES: usize = 3;

pub struct Instrumented {
    pub source: String,
    /// In the order of the source.
    insertions: Vec<Insertion>,
}

/// With calls and lines, but without the probes of variables, which may not compile.
///
/// The source may be a whole program or one module.
///
/// # Errors
/// The reason, if the source cannot be parsed.
pub fn instrument(source: &str) -> Result<Instrumented, String> {
    let mut insertions = plan(source)?;
    insertions.retain(|insertion| !insertion.is_probe);
    Ok(Instrumented::new(source, insertions))
}

/// Builds `source` with as many probes of its variables as will compile.
///
/// A probe fails if its variable has moved, is still borrowed, or gets a type with no `Debug` only
/// later. So `compile` is given the text again, without the probes that its errors point at. The
/// result is the text of the last build, if that succeeded.
///
/// # Errors
/// Those of `compile`.
pub fn build_traced<E>(
    source: &str,
    mut compile: impl FnMut(&str) -> Result<Run, E>,
) -> Result<Option<Instrumented>, E> {
    let Ok(mut insertions) = plan(source) else { return Ok(None) };
    let mut tries = 0;
    loop {
        let mut text = Instrumented::new(source, insertions);
        let run = compile(&text.source)?;
        if run.ending == Ending::Exited(0) {
            return Ok(Some(text));
        }
        if run.ending != Ending::Exited(1) || !text.insertions.iter().any(|it| it.is_probe) {
            return Ok(None);
        }
        tries += 1;
        let blamed = text.blamed_probes(&Diagnostics::of(&run));
        let keeps_some = !blamed.is_empty() && tries < TRIES;
        let kept = text.insertions.drain(..).enumerate();
        let kept = kept.filter(|(place, it)| !it.is_probe || keeps_some && !blamed.contains(place));
        insertions = kept.map(|(_, insertion)| insertion).collect();
    }
}

fn plan(source: &str) -> Result<Vec<Insertion>, String> {
    let source = source.trim_start_matches('\u{feff}');
    syntax::read(source, |file| {
        let mut insertions = insertions(source, file);
        // The sort is stable, and the walk met insertions at one place in the order that they need.
        insertions.sort_by_key(|insertion| insertion.byte);
        let skipped = file.shebang.as_ref().map_or(0, String::len);
        insertions.iter_mut().for_each(|insertion| insertion.byte += skipped);
        insertions
    })
}

impl Instrumented {
    fn new(original: &str, insertions: Vec<Insertion>) -> Instrumented {
        let original = original.trim_start_matches('\u{feff}');
        let (mut source, mut copied) = (String::new(), 0);
        for Insertion { byte, text, .. } in &insertions {
            source += &original[copied..*byte];
            source += text;
            copied = *byte;
        }
        source += &original[copied..];
        Instrumented { source, insertions }
    }

    /// The places, among the insertions, of the probes in which rustc found an error.
    fn blamed_probes(&self, said: &Diagnostics) -> Vec<usize> {
        let blamed = said.errors.iter().filter_map(|error| {
            let place = error.places().last()?;
            let (line, column) = (place.line_start, place.column_start);
            let mut inserted = 0;
            self.insertions.iter().position(|insertion| {
                let start = insertion.column + inserted;
                inserted += if insertion.line == line { insertion.text.chars().count() } else { 0 };
                insertion.is_probe && (start + 1..=insertion.column + inserted).contains(&column)
            })
        });
        blamed.collect()
    }

    /// Corrects each `FILE:LINE:COLUMN`, which a panic or `dbg!` gave for the rewritten text.
    pub fn restore_columns(&self, stderr: &str, file: &str) -> String {
        let prefix = format!("{file}:");
        let mut parts = stderr.split(&prefix);
        let first = parts.next().unwrap_or_default().to_string();
        let restore = |part: &str| {
            let (line, rest) = part.split_once(':')?;
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let column = rest[..rest.len() - after.len()].parse().ok()?;
            Some(format!("{line}:{}{after}", self.original_column(line.parse().ok()?, column)))
        };
        parts.fold(first, |text, part| text + &prefix + &restore(part).unwrap_or(part.into()))
    }

    fn original_column(&self, line: usize, mut column: usize) -> usize {
        let first = self.insertions.partition_point(|insertion| insertion.line < line);
        for insertion in self.insertions[first..].iter().take_while(|it| it.line == line) {
            let length = insertion.text.chars().count();
            if insertion.column + length < column {
                column -= length;
            }
        }
        column
    }
}
