//! The lessons on a terminal, one screen at a time.

use std::io;

use console::{Term, style, truncate_str};
use hanoi_lesson::{Lesson, Press};

use crate::agreement;
use crate::pages::{Room, Screen};
use crate::screens;
use crate::showing::Showing;

const KEYS: &str = "Space, Enter, PageDown: on   b, PageUp: back   n: next lesson   q: quit";
/// The heading, the lesson's summary and the keys.
const FRAME_ROWS: usize = 3;
/// Stands for the last screen of a lesson, however many it has.
const LAST: usize = usize::MAX;

/// Runs until the lecturer quits. Returns `false` if it has shown a program that fails, or that the
/// techniques disagree.
pub fn give(terminal: &Term, lessons: &[&Lesson], showing: Showing) -> Result<bool, String> {
    follow_keys(terminal, lessons, showing).map_err(|why| format!("cannot write the output: {why}"))
}

fn follow_keys(terminal: &Term, lessons: &[&Lesson], showing: Showing) -> io::Result<bool> {
    let techniques = showing.techniques_to_check(lessons);
    let last_chapter = lessons.len() - usize::from(techniques.is_empty());
    let (mut chapter, mut index, mut is_well) = (0, 0, true);
    // A tall tower's output is slow to make, so it is kept while the lesson and window stay the same.
    let (mut screens, mut made_for) = (Vec::new(), None);
    loop {
        let room = room_in(terminal);
        if made_for.replace((chapter, room)) != Some((chapter, room)) {
            let holds;
            (screens, holds) = match lessons.get(chapter) {
                Some(lesson) => screens::of_lesson(lesson, showing, room),
                None => {
                    let agreement = agreement::check(techniques.iter().copied(), showing.size());
                    (screens::of_prose("the end", &agreement.text, room), agreement.holds)
                }
            };
            is_well &= holds;
        }
        index = index.min(screens.len() - 1);
        draw(terminal, lessons.get(chapter).copied(), &screens[index], room)?;
        (chapter, index) = match Press::read(terminal) {
            Press::Next if index + 1 < screens.len() => (chapter, index + 1),
            Press::Next | Press::NextLesson if chapter < last_chapter => (chapter + 1, 0),
            Press::Back if index > 0 => (chapter, index - 1),
            Press::Back if chapter > 0 => (chapter - 1, LAST),
            Press::Back | Press::NextLesson => (chapter, index),
            Press::Next | Press::Quit => return terminal.clear_line().map(|()| is_well),
        };
    }
}

fn room_in(terminal: &Term) -> Room {
    let (rows, columns) = terminal.size();
    Room {
        rows: usize::from(rows).saturating_sub(FRAME_ROWS).max(1),
        columns: columns.max(1).into(),
    }
}

fn draw(terminal: &Term, lesson: Option<&Lesson>, screen: &Screen, room: Room) -> io::Result<()> {
    let (title, summary) = match lesson {
        Some(lesson) => (format!("{}. {}", lesson.number, lesson.name), lesson.summary),
        None => (agreement::QUESTION.to_owned(), ""),
    };
    let fit = |text: &str| truncate_str(text, room.columns, "").into_owned();
    let gap = room.columns.saturating_sub(title.len() + 2);
    let heading = style(fit(&format!(" {title}{:>gap$} ", screen.part))).bold().reverse();
    let mut rows = vec![heading.to_string(), style(fit(&format!(" {summary}"))).cyan().to_string()];
    if screen.lines.len() < room.rows {
        rows.push(String::new());
    }
    rows.extend(screen.lines.iter().cloned());
    rows.resize(room.rows + FRAME_ROWS - 1, String::new());
    rows.push(style(fit(KEYS)).dim().to_string());
    terminal.clear_screen()?;
    terminal.write_str(&rows.join("\n"))
}
