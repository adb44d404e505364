//! Bytes to text, in whichever encoding an editor or a shell chose.

/// What Windows-1252 has at 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Decodes a whole file and drops its byte order mark. Line endings stay as they are.
///
/// It may be UTF-8, or UTF-16 in either order. Bytes that are neither are read as Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    Encoding::of(bytes).decode(bytes, true, &mut text);
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    text
}

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Tells from the first bytes. Without a mark, UTF-16 shows by its ASCII's zero halves.
    pub fn of(start: &[u8]) -> Encoding {
        let sample = &start[..start.len().min(256)];
        let has_zeros = |half| {
            let zeros = sample.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
            zeros * 4 > sample.len()
        };
        match start {
            [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ if has_zeros(1) => Encoding::Utf16(u16::from_le_bytes),
            _ if has_zeros(0) => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        }
    }

    /// Appends to `text`, and returns how many bytes it used: a character that is cut in two is
    /// left for the next call, unless this is the last.
    pub fn decode(self, bytes: &[u8], is_last: bool, text: &mut String) -> usize {
        match self {
            Encoding::Utf8 => {
                let lead = bytes.iter().rev().take(3).position(|&byte| byte >= 0xC0);
                let used = bytes.len() - lead.filter(|_| !is_last).map_or(0, |back| back + 1);
                push_utf8(&bytes[..used], text);
                used
            }
            Encoding::Utf16(unit) => {
                let mut units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
                units.pop_if(|&mut last| !is_last && (0xD800..0xDC00).contains(&last));
                text.push_str(&String::from_utf16_lossy(&units));
                2 * units.len()
            }
        }
    }
}

fn push_utf8(bytes: &[u8], text: &mut String) {
    // This is several times faster than going through the chunks.
    if let Ok(valid) = str::from_utf8(bytes) {
        return text.push_str(valid);
    }
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x80..=0x9F => WINDOWS_1252[usize::from(byte - 0x80)],
            _ => char::from(byte),
        }));
    }
}
