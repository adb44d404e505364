//! Text that people wrote, made fit to compare and to show.

/// The text of a file, however it was saved, with LF line endings.
pub(crate) fn decode(bytes: &[u8]) -> String {
    hanoi_notation::decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

/// `text` with control characters spelt out, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    text.split('\n').map(hanoi_notation::printable).collect::<Vec<_>>().join("\n")
}

/// The start of `text`, indented as a quotation.
pub(crate) fn quote(text: &str, most_lines: usize) -> String {
    const WIDEST: usize = 160;
    let clip = |line: &str| match line.char_indices().nth(WIDEST) {
        Some((end, _)) => format!("    {}...", &line[..end]),
        None => format!("    {line}").trim_end().to_owned(),
    };
    let mut lines = text.trim_end().lines();
    let mut shown: Vec<String> = lines.by_ref().take(most_lines).map(clip).collect();
    shown.extend(lines.next().map(|_| "    ...".to_owned()));
    shown.join("\n")
}

/// The lines that say something, trimmed.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// A name in small letters and hyphens, however it was typed.
pub(crate) fn slug(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' '], "-")
}

/// The 64-bit FNV-1a hash. Handouts hold these, so unlike the standard hash it must never change.
pub(crate) fn digest(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_digest_matches_the_published_test_vectors() {
        assert_eq!(super::digest("a"), "af63dc4c8601ec8c");
        assert_eq!(super::digest("foobar"), "85944171f73967e8");
    }
}
