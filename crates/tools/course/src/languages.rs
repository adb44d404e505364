//! Whether the short programs print their lesson's snapshot, in every language.

use hanoi_lesson::Lesson;
use hanoi_text::{quote, table, wrap};
use hanoi_toolchain::Language;
use rayon::prelude::*;

use crate::agreement::Agreement;
use crate::program::{Printed, printed_by};

/// Enough of a complaint to show its first error.
const COMPLAINT_LINES: usize = 8;

enum Cell {
    NoProgram,
    NoToolchain,
    Same,
    SameAsItsOwn,
    Different(String),
}

/// A table of `lessons` by languages, and then each difference.
pub fn compare_languages(lessons: &[Lesson]) -> Agreement {
    let row_of = |lesson| Language::ALL.par_iter().map(|&it| cell(lesson, it)).collect();
    let cells: Vec<Vec<Cell>> = lessons.par_iter().map(row_of).collect();

    let heading = ["Lesson"].into_iter().chain(Language::ALL.map(Language::name));
    let mut rows: Vec<Vec<String>> = vec![heading.map(String::from).collect()];
    let (mut differences, mut missing) = (Vec::new(), Vec::new());
    for (lesson, cells) in lessons.iter().zip(cells) {
        let mut row = vec![format!("{:>2} {}", lesson.number, lesson.name)];
        for (language, cell) in Language::ALL.into_iter().zip(cells) {
            row.push(cell.word().into());
            match cell {
                Cell::Different(how) => {
                    differences.push(format!("{} in {}: {how}", lesson.name, language.name()));
                }
                Cell::NoToolchain if !missing.contains(&language) => missing.push(language),
                _ => {}
            }
        }
        rows.push(row);
    }
    let mut notes = vec![
        "same: prints the lesson's snapshot   own: prints its own   -: has no program".to_owned(),
    ];
    let missing = missing.iter().filter_map(|language| language.toolchain().err());
    notes.extend(missing.map(|why| format!("?: not run. {why}.")));
    let holds = differences.is_empty();
    notes.extend(differences);
    Agreement { holds, text: format!("{}\n\n{}", table(&rows), wrap(&notes.join("\n\n"))) }
}

impl Cell {
    fn word(&self) -> &'static str {
        match self {
            Cell::NoProgram => "-",
            Cell::NoToolchain => "?",
            Cell::Same => "same",
            Cell::SameAsItsOwn => "own",
            Cell::Different(_) => "NO",
        }
    }
}

fn cell(lesson: &Lesson, language: Language) -> Cell {
    let Some(short) = lesson.short(language) else { return Cell::NoProgram };
    if language.toolchain().is_err() {
        return Cell::NoToolchain;
    }
    match printed_by(short.path, short.source, None).difference(lesson.snapshot_of(short)) {
        Some(how) => Cell::Different(how),
        None if short.own_snapshot.is_some() => Cell::SameAsItsOwn,
        None => Cell::Same,
    }
}

impl Printed {
    /// Its failure, or its first line that is not as `expected`. As in insta, the space at the very
    /// end does not count.
    pub fn difference(&self, expected: &str) -> Option<String> {
        if let Some(said) = &self.failure {
            return Some(format!("it failed.\n{}", quote(said, COMPLAINT_LINES)));
        }
        let lines = |text: &str| {
            let quoted = text.trim_end().lines().map(|line| format!("{line:?}"));
            quoted.chain(["the end of the output".into()]).collect::<Vec<String>>()
        };
        let mut pairs = (1..).zip(lines(&self.text).into_iter().zip(lines(expected)));
        let (number, (is, should)) = pairs.find(|(_, (is, should))| is != should)?;
        Some(format!("line {number} differs.\n    printed:  {is}\n    expected: {should}"))
    }
}

#[cfg(test)]
mod tests {
    use hanoi_lesson::short::SNAPSHOT;

    use super::*;
    use crate::LESSONS;

    #[test]
    fn a_wrong_missing_or_extra_line_is_named() {
        let judge = |text: &str| Printed { text: text.into(), failure: None }.difference("a\nb\n");
        assert_eq!(judge("a\nb"), None);
        for (text, start) in [
            ("a\nc\n", "line 2 differs.\n    printed:  \"c\"\n    expected: \"b\""),
            ("a\n", "line 2 differs.\n    printed:  the end"),
            ("a\nb\nc\n", "line 3 differs.\n    printed:  \"c\"\n    expected: the end"),
        ] {
            assert!(judge(text).unwrap().starts_with(start), "{text}");
        }
    }

    #[test]
    fn a_difference_shows_in_its_cell_and_below_the_table() {
        let files = &[("examples/try.rs", r#"fn main() { print!("1\n3") }"#), (SNAPSHOT, "1\n2")];
        let Agreement { holds, text } = compare_languages(&[Lesson { files, ..LESSONS[1] }]);
        let row: Vec<&str> = text.lines().nth(1).unwrap().split_whitespace().collect();
        assert_eq!(row[..4], ["1", "recursive", "NO", "-"]);
        assert!(!holds && text.contains("recursive in Rust: line 2 differs."), "{text}");
    }
}
