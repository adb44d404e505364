//! What the lecture shows, cut into screens that fit a window.

use console::style;
use hanoi_lesson::{Lesson, listing, paint_disks};
use hanoi_text::{plural, wrap_to};

/// Nobody pages further than this, and a demonstration can have millions of lines.
const MOST_LINES: usize = 2000;

/// The room between the heading and the line of keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Room {
    pub rows: usize,
    pub columns: usize,
}

pub struct Screen {
    /// What this part of the lesson is, for the heading.
    pub part: String,
    pub lines: Vec<String>,
}

/// A lesson's code, its question, and then its output.
pub fn of_lesson(lesson: &Lesson, size: u32, room: Room) -> Vec<Screen> {
    let (file, items) = lesson.listing;
    let source = lesson.file(file).unwrap_or_default();
    // A lecturer may have renamed an item while editing the lesson.
    let code = listing::items(source, items).unwrap_or_else(|_| source.to_owned());
    // The heading gives the idea, so the room for documentation goes to the code.
    let code = code.lines().filter(|line| !line.starts_with("///"));
    let code: Vec<String> = code.flat_map(|line| fold_code(line, room.columns)).collect();
    let mut screens = paged(file, code.clone(), room);
    if let Err(too_large) = lesson.limit.check(size) {
        screens.extend(of_prose("output", &too_large, room));
        return screens;
    }

    let question = prose(&format!("Predict: {}", (lesson.question)(size)), room.columns);
    let mut asked: Vec<String> = question.iter().map(|it| style(it).bold().to_string()).collect();
    if code.len() + 1 + asked.len() <= room.rows {
        asked = [code, vec![String::new()], asked].concat();
    }
    screens.extend(paged("question", asked, room));
    screens.extend(paged("output", output(lesson, size, room.columns), room));
    screens
}

pub fn of_prose(part: &str, text: &str, room: Room) -> Vec<Screen> {
    paged(part, prose(text, room.columns), room)
}

fn prose(text: &str, columns: usize) -> Vec<String> {
    wrap_to(text, columns).lines().flat_map(|line| fold(line, columns)).collect()
}

fn output(lesson: &Lesson, size: u32, columns: usize) -> Vec<String> {
    let (mut lines, mut left_out) = (Vec::new(), 0);
    let paint = |row: String| if lesson.has_disks() { paint_disks(&row) } else { row };
    lesson.each_line(size, |line| match lines.len() {
        ..MOST_LINES => lines.extend(fold(line, columns).into_iter().map(paint)),
        _ => left_out += 1,
    });
    if left_out > 0 {
        lines.extend(fold(&format!("... and {}.", plural(left_out, "more line")), columns));
    }
    lines
}

/// A line of code, with its comment in colour. If it is too wide, the comment goes above, and the
/// code breaks after a comma.
fn fold_code(line: &str, columns: usize) -> Vec<String> {
    let (code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
    let paint = |text: &str| style(text).green().to_string();
    if line.chars().count() <= columns {
        return vec![code.to_owned() + &paint(comment)];
    }
    let indent = &line[..line.len() - line.trim_start().len()];
    let words =
        wrap_to(comment.trim_start_matches(['/', ' ']), columns.saturating_sub(indent.len() + 3));
    let above = words.lines().flat_map(|row| fold(&format!("{indent}// {row}"), columns));

    let mut rows: Vec<String> = Vec::new();
    for piece in code.trim_end().split_inclusive(',') {
        match rows.last_mut() {
            Some(row) if row.len() + piece.len() <= columns => *row += piece,
            Some(_) => rows.push(format!("{indent}       {piece}")),
            None => rows.push(piece.to_owned()),
        }
    }
    above.map(|row| paint(&row)).chain(rows.iter().flat_map(|row| fold(row, columns))).collect()
}

/// Cuts a line where the window would, so that every row is counted.
fn fold(line: &str, columns: usize) -> Vec<String> {
    let chars: Vec<char> = line.chars().collect();
    if chars.is_empty() {
        vec![String::new()]
    } else {
        chars.chunks(columns).map(String::from_iter).collect()
    }
}

/// A screen ends at a blank line if it can, so that a table or a picture stays whole.
fn paged(part: &str, lines: Vec<String>, room: Room) -> Vec<Screen> {
    let (mut pages, mut rest) = (Vec::new(), &lines[..]);
    while rest.len() > room.rows {
        let blank =
            rest[..=room.rows].iter().rposition(String::is_empty).filter(|&at| at > room.rows / 4);
        pages.push(&rest[..blank.unwrap_or(room.rows)]);
        rest = &rest[blank.map_or(room.rows, |at| at + 1)..];
    }
    pages.push(rest);
    let count = pages.len();
    let name = |page| if count == 1 { part.into() } else { format!("{part}, {page} of {count}") };
    (1..)
        .zip(pages)
        .map(|(page, lines)| Screen { part: name(page), lines: lines.to_vec() })
        .collect()
}

#[cfg(test)]
mod tests {
    use console::{measure_text_width, strip_ansi_codes};

    use super::*;
    use crate::table::LESSONS;

    const PROJECTOR: Room = Room { rows: 21, columns: 80 };

    #[test]
    fn every_screen_fits_and_no_output_is_lost() {
        for room in [PROJECTOR, Room { rows: 5, columns: 30 }, Room { rows: 1, columns: 9 }] {
            for lesson in LESSONS {
                let mut shown = String::new();
                for Screen { part, lines } in of_lesson(lesson, 4, room) {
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
            assert!(listing::items(lesson.file(file).unwrap(), items).is_ok(), "{}", lesson.name);
            let screens = of_lesson(lesson, 3, PROJECTOR);
            assert_eq!([&screens[0].part, &screens[1].part], [file, "question"], "{}", lesson.name);
            assert!(lesson.output(3).lines().all(|line| line.chars().count() <= PROJECTOR.columns));
        }
    }
}
