//! Paragraphs and tables for a terminal. Whatever goes through here comes out printable.

use crate::foreign::printable;

pub const SCREEN_WIDTH: usize = 80;

/// Wraps paragraphs to the screen. Indented lines are pictures and quotations, and stay whole.
pub fn wrap(text: &str) -> String {
    wrap_to(text, SCREEN_WIDTH)
}

/// Like [`wrap`], for a window that is `width` columns wide.
pub fn wrap_to(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    let wrap_line = |line: &str| match printable(line) {
        line if line.starts_with(' ') => line,
        line => textwrap::fill(&line, &options),
    };
    text.lines().map(wrap_line).collect::<Vec<_>>().join("\n")
}

/// Lines up rows of cells in columns. The first row says how many columns there are.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| printable(cell).chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells =
            row.iter().zip(&widths).map(|(cell, width)| format!("{:width$}  ", printable(cell)));
        cells.collect::<String>().trim_end().to_string()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
