//! Figures as Markdown, ready to paste.

use std::borrow::Borrow;
use std::io;

use hanoi_lesson::Output;
use hanoi_text::with_commas;

pub fn table<Row: AsRef<[String]>>(
    title: &str,
    heading: &[impl Borrow<str>],
    rows: impl IntoIterator<Item = Row>,
) {
    Output::write_to(io::stdout(), |out| {
        writeln!(out, "### {title}\n");
        writeln!(out, "| {} |\n{}|", heading.join(" | "), "|---".repeat(heading.len()));
        for row in rows {
            writeln!(out, "| {} |", row.as_ref().join(" | "));
        }
        writeln!(out);
    });
}

pub fn milliseconds(seconds: f64) -> String {
    match seconds * 1e3 {
        short @ ..100.0 => format!("{short:.1} ms"),
        long => format!("{} ms", with_commas(long.round())),
    }
}

/// The rows of a plain-text table, whose columns are two spaces or more apart. Prose is left out.
pub fn columns(text: &str) -> Vec<Vec<String>> {
    let cells = |line: &str| -> Vec<String> {
        line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(String::from).collect()
    };
    text.lines().map(cells).filter(|row| row.len() > 1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_found_among_prose() {
        let text = "24 disks, best of 7\njob        1 thread\n\none pipe     1.5ms\n";
        assert_eq!(columns(text), [["job", "1 thread"], ["one pipe", "1.5ms"]]);
    }
}
