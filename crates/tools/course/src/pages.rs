//! Cuts text and code into screens that fit a window.

use console::style;
use hanoi_text::wrap_to;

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

pub fn prose(text: &str, columns: usize) -> Vec<String> {
    wrap_to(text, columns).lines().flat_map(|line| fold(line, columns)).collect()
}

/// The rows of a listing whose comments start with `mark`. It has no two blank rows together.
pub fn code(source: &str, mark: &str, columns: usize) -> Vec<String> {
    let mut rows: Vec<String> =
        source.lines().flat_map(|line| fold_code(line, mark, columns)).collect();
    rows.dedup_by(|a, b| a.is_empty() && b.is_empty());
    rows
}

/// A line of code, with its comment in colour. If it is too wide, the comment goes above, and the
/// code breaks after a comma.
fn fold_code(line: &str, mark: &str, columns: usize) -> Vec<String> {
    let is_in_text = |at: usize| line[..at].matches('"').count() % 2 == 1;
    let start = line.match_indices(mark).map(|(at, _)| at).find(|&at| !is_in_text(at));
    let (code, comment) = line.split_at(start.unwrap_or(line.len()));
    let paint = |text: &str| style(text).green().to_string();
    if line.chars().count() <= columns {
        return vec![start.map_or(line.into(), |_| code.to_owned() + &paint(comment))];
    }
    let indent = &line[..line.len() - line.trim_start().len()];
    let words = comment.trim_start_matches(|c| c == ' ' || mark.contains(c));
    let words = wrap_to(words, columns.saturating_sub(indent.len() + mark.len() + 1));
    let above = words.lines().flat_map(|row| fold(&format!("{indent}{mark} {row}"), columns));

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
pub fn fold(line: &str, columns: usize) -> Vec<String> {
    let chars: Vec<char> = line.chars().collect();
    if chars.is_empty() {
        vec![String::new()]
    } else {
        chars.chunks(columns).map(String::from_iter).collect()
    }
}

/// A screen ends at a blank line if it can, and at one before the least indented text, so that a
/// function, a table or a picture stays whole.
pub fn paged(part: &str, lines: Vec<String>, room: Room) -> Vec<Screen> {
    let (mut pages, mut rest) = (Vec::new(), &lines[..]);
    while rest.len() > room.rows {
        let indent = |row: &String| row.len() - row.trim_start().len();
        let blanks = (room.rows / 4 + 1..=room.rows).rev().filter(|&at| rest[at].is_empty());
        let blank = blanks.min_by_key(|&at| rest.get(at + 1).map_or(0, indent));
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
    use super::*;

    #[test]
    fn a_listing_is_cut_between_its_functions() {
        let source = "def a():\n    1\n    2\n\n\ndef b():\n    3\n\n    4\n";
        let screens = paged("a.py", code(source, "#", 20), Room { rows: 6, columns: 20 });
        let rows: Vec<String> = screens.iter().map(|screen| screen.lines.join("|")).collect();
        assert_eq!(rows, ["def a():|    1|    2", "def b():|    3||    4"]);
    }

    #[test]
    fn only_a_real_comment_moves_above_a_wide_line() {
        let rows = code(r##"f("#", a // 2)  # Halve it."##, "#", 20);
        assert_eq!(console::strip_ansi_codes(&rows.join("|")), r##"# Halve it.|f("#", a // 2)"##);
    }
}
