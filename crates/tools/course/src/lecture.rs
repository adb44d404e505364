//! The lessons on a terminal, one screen at a time.

use std::io;

use console::{Term, style, truncate_str};
use hanoi_lesson::Press;

use crate::agreement;
use crate::screens::{self, Room, Screen};
use crate::table::{LESSONS, techniques};

const KEYS: &str = "Space, Enter, PageDown: on   b, PageUp: back   n: next lesson   q: quit";
/// The heading, the lesson's summary and the keys.
const FRAME_ROWS: usize = 3;
/// Stands for the last screen of a lesson, however many it has.
const LAST: usize = usize::MAX;

/// Runs until the lecturer quits. Returns `false` if it has shown that the techniques disagree.
pub fn give(terminal: &Term, size: u32) -> io::Result<bool> {
    let (mut chapter, mut index, mut agree) = (0, 0, true);
    // A tall tower's output is slow to make, so it is kept while the lesson and window stay the same.
    let (mut screens, mut made_for) = (Vec::new(), None);
    loop {
        let room = room_in(terminal);
        if made_for.replace((chapter, room)) != Some((chapter, room)) {
            screens = match LESSONS.get(chapter) {
                Some(lesson) => screens::of_lesson(lesson, size, room),
                None => {
                    let agreement = agreement::check(techniques(), size);
                    agree = agreement.holds;
                    screens::of_prose("the end", &agreement.text, room)
                }
            };
        }
        index = index.min(screens.len() - 1);
        draw(terminal, chapter, &screens[index], room)?;
        (chapter, index) = match Press::read(terminal) {
            Press::Next if index + 1 < screens.len() => (chapter, index + 1),
            Press::Next | Press::NextLesson if chapter < LESSONS.len() => (chapter + 1, 0),
            Press::Back if index > 0 => (chapter, index - 1),
            Press::Back if chapter > 0 => (chapter - 1, LAST),
            Press::Back | Press::NextLesson => (chapter, index),
            Press::Next | Press::Quit => return terminal.clear_line().map(|()| agree),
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

fn draw(terminal: &Term, chapter: usize, screen: &Screen, room: Room) -> io::Result<()> {
    let (title, summary) = match LESSONS.get(chapter) {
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
