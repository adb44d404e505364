//! Whole numbers, as people write them.

use std::fmt::Display;

/// A whole number from 0 up, with thousands separators: `1,048,575`.
pub fn with_commas(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The digits of a whole number of any size, typed with or without separators.
pub fn digits(text: &str) -> Option<String> {
    let number = text.trim();
    let number = number.strip_prefix('+').unwrap_or(number).replace('_', "");
    let groups: Vec<&str> = number.split([',', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    // "3,5" is a fraction in much of the world, and must not be read as 35.
    let is_grouped = groups.len() == 1 || groups[groups.len() - 1].len().is_multiple_of(3);
    (is_grouped && groups.iter().all(is_digits)).then(|| groups.concat())
}

/// Reads how many disks, or other things, the user asks for.
pub fn parse_count(text: &str) -> Result<u32, String> {
    let digits = digits(text)
        .ok_or_else(|| format!("cannot use {text:?}; give a whole number from 0 up, such as 3"))?;
    digits.parse().map_err(|_| format!("{digits} is far too many; try a small number, such as 3"))
}
