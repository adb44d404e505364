//! Text that someone else wrote, made fit to read and to show.

/// One line, with control characters spelt out so that it cannot drive a terminal.
pub fn printable(line: &str) -> String {
    let mut safe = String::new();
    for c in line.chars() {
        let turns_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match c {
            '\t' => safe.push(' '),
            _ if c.is_control() || turns_text => safe.extend(c.escape_default()),
            _ => safe.push(c),
        }
    }
    safe
}

/// Like [`printable`], but line breaks stay.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// The start of a line, made printable.
pub fn excerpt(line: &str) -> String {
    printable(&clip(line.trim(), 60))
}

/// The start of `text`, made printable and indented as a quotation.
pub fn quote(text: &str, most_lines: usize) -> String {
    let indent = |line| format!("    {}", printable(&clip(line, 160))).trim_end().to_owned();
    let mut lines = text.trim_end().lines();
    let mut shown: Vec<String> = lines.by_ref().take(most_lines).map(indent).collect();
    shown.extend(lines.next().map(|_| indent("...")));
    shown.join("\n")
}

fn clip(line: &str, widest: usize) -> String {
    match line.char_indices().nth(widest) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}
