//! What the lecture shows of a lesson: its code, a question, and then its output.

use console::style;
use hanoi_lesson::{Lesson, listing, paint_disks};
use hanoi_text::{plural, printable_lines};
use hanoi_toolchain::Language;

use crate::pages::{self, Room, Screen, fold, paged, prose};
use crate::program::printed_by;
use crate::showing::Showing;

/// Nobody pages further than this, and a demonstration can have millions of lines.
const MOST_LINES: usize = 2000;

/// The screens, and whether the program ran well.
pub fn of_lesson(lesson: &Lesson, showing: Showing, room: Room) -> (Vec<Screen>, bool) {
    let short = showing.short(lesson).ok().flatten();
    let (file, source) =
        short.map_or_else(|| technique(lesson), |it| (it.path, untitled(it.source)));
    let mark = if showing.language == Some(Language::Python) { "#" } else { "//" };
    let mut screens = paged(file, pages::code(&source, mark, room.columns), room);
    if let Err(too_large) = lesson.limit.check(showing.size()) {
        screens.extend(of_prose("output", &too_large, room));
        return (screens, true);
    }
    screens.extend(question(&showing.question(lesson), &screens[0].lines, room));

    let mut output = Rows { lesson, columns: room.columns, rows: Vec::new(), left_out: 0 };
    let mut failure = None;
    if let Some(short) = short {
        let printed = printed_by(short.path, short.source, showing.asked_size);
        printed.text.lines().for_each(|line| output.add(line));
        failure = printed.failure;
    } else {
        lesson.each_line(showing.size(), |line| output.add(line));
    }
    screens.extend(paged("output", output.finish(), room));
    if let Some(said) = &failure {
        let said = printable_lines(&said.replace('\t', "    "));
        let rows = said.lines().take(MOST_LINES).flat_map(|line| fold(line, room.columns));
        screens.extend(paged("error", rows.collect(), room));
    }
    (screens, failure.is_none())
}

pub fn of_prose(part: &str, text: &str, room: Room) -> Vec<Screen> {
    paged(part, prose(text, room.columns), room)
}

/// The file and the code behind the demonstration.
fn technique(lesson: &Lesson) -> (&'static str, String) {
    let (file, items) = lesson.listing;
    let source = lesson.file(file).unwrap_or_default();
    // A lecturer may have renamed an item while editing the lesson.
    let code = listing::items(source, items).unwrap_or_else(|_| source.to_owned());
    // The heading gives the idea, so the room for documentation goes to the code.
    let lines: Vec<&str> = code.lines().filter(|line| !line.starts_with("///")).collect();
    (file, lines.join("\n"))
}

/// A short program without its opening comment, which says what the heading does.
fn untitled(source: &str) -> String {
    const MARKS: [(&str, &str); 3] = [("//", ""), ("/*", "*/"), (r#"""""#, r#"""""#)];
    let is_title = |line: &&str| {
        let is_between =
            |(open, close)| line.strip_prefix(open).is_some_and(|it| it.ends_with(close));
        line.is_empty() || MARKS.into_iter().any(is_between)
    };
    source.lines().skip_while(is_title).collect::<Vec<_>>().join("\n")
}

/// The question, under the first screen of `code` if both fit.
fn question(text: &str, code: &[String], room: Room) -> Vec<Screen> {
    let rows = prose(&format!("Predict: {text}"), room.columns);
    let mut asked: Vec<String> = rows.iter().map(|row| style(row).bold().to_string()).collect();
    if code.len() + 1 + asked.len() <= room.rows {
        asked = [code, &[String::new()], &asked].concat();
    }
    paged("question", asked, room)
}

/// The first rows of an output, which comes a line at a time.
struct Rows<'a> {
    lesson: &'a Lesson,
    columns: usize,
    rows: Vec<String>,
    left_out: u64,
}

impl Rows<'_> {
    fn add(&mut self, line: &str) {
        let paint = |row: String| if self.lesson.has_disks() { paint_disks(&row) } else { row };
        match self.rows.len() {
            ..MOST_LINES => self.rows.extend(fold(line, self.columns).into_iter().map(paint)),
            _ => self.left_out += 1,
        }
    }

    fn finish(mut self) -> Vec<String> {
        if self.left_out > 0 {
            let more = format!("... and {}.", plural(self.left_out, "more line"));
            self.rows.extend(fold(&more, self.columns));
        }
        self.rows
    }
}

#[cfg(test)]
mod tests {
    use console::{measure_text_width, strip_ansi_codes};

    use super::*;
    use crate::table::LESSONS;

    const PROJECTOR: Room = Room { rows: 21, columns: 80 };

    fn demonstration(size: u32) -> Showing {
        Showing { asked_size: Some(size), language: None }
    }

    #[test]
    fn every_screen_fits_and_no_output_is_lost() {
        for room in [PROJECTOR, Room { rows: 5, columns: 30 }, Room { rows: 1, columns: 9 }] {
            for lesson in LESSONS {
                let mut shown = String::new();
                for Screen { part, lines } in of_lesson(lesson, demonstration(4), room).0 {
                    let widest = lines.iter().map(|line| measure_text_width(line)).max();
                    assert!(lines.len() <= room.rows && widest <= Some(room.columns), "{lines:#?}");
                    if part.starts_with("output") {
                        shown += &strip_ansi_codes(&lines.concat());
                    }
                }
                assert_eq!(shown, lesson.output(4).replace('\n', ""));
            }
        }
    }

    #[test]
    fn on_a_projector_the_code_and_the_question_take_a_screen_each() {
        for lesson in LESSONS {
            let (file, items) = lesson.listing;
            assert!(file.starts_with("src/"), "`just watch` does not run {file}");
            assert!(listing::items(lesson.file(file).unwrap(), items).is_ok(), "{}", lesson.name);
            let (screens, _) = of_lesson(lesson, demonstration(3), PROJECTOR);
            assert_eq!([&screens[0].part, &screens[1].part], [file, "question"], "{}", lesson.name);
            assert!(lesson.output(3).lines().all(|line| line.chars().count() <= PROJECTOR.columns));
        }
    }

    #[test]
    fn no_line_of_a_short_programs_output_is_too_wide_for_a_projector() {
        for lesson in LESSONS {
            for short in Language::ALL.into_iter().filter_map(|language| lesson.short(language)) {
                let widest = lesson.snapshot_of(short).lines().map(measure_text_width).max();
                assert!(widest <= Some(PROJECTOR.columns), "{} {}", lesson.name, short.path);
            }
        }
    }

    #[test]
    fn with_a_language_the_screens_show_the_program_that_runs_and_its_error() {
        let source = "fn main() {\n    println!(\"down\");\n    panic!();\n}";
        let lesson = Lesson { files: Vec::leak(vec![("examples/try.rs", source)]), ..LESSONS[0] };
        let showing = Showing { asked_size: None, language: Some(Language::Rust) };
        let (screens, is_well) = of_lesson(&lesson, showing, PROJECTOR);
        let parts: Vec<&str> = screens.iter().map(|screen| screen.part.as_str()).collect();
        assert_eq!(parts[..3], ["examples/try.rs", "question", "output"]);
        assert_eq!([screens[0].lines.join("\n"), screens[2].lines.concat()], [source, "down"]);
        assert!(!is_well && screens[3].lines.concat().contains("panicked at try.rs:3"));
    }
}
