//! What a user types: a number of disks, or a lesson's name.

use crate::DEFAULT_DISKS;

/// Reads a number of disks, with or without thousands separators.
pub fn parse_disks(text: &str) -> Result<u32, String> {
    let number = text.trim();
    let groups: Vec<&str> = number.strip_prefix('+').unwrap_or(number).split([',', '_']).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    // "3,5" is a fraction in much of the world, and must not be read as 35.
    if !groups.iter().all(is_digits) || groups[1..].iter().any(|group| group.len() != 3) {
        return Err(format!(
            "{text:?} is not a number of disks; give a whole number from 0 up, such as {DEFAULT_DISKS}"
        ));
    }
    groups.concat().parse().map_err(|_| {
        format!("{number} is far too many disks; try a small number, such as {DEFAULT_DISKS}")
    })
}

/// Finds a lesson in `names` by its name, its number from 1, its folder or its package.
pub fn find(names: &[&str], wanted: &str) -> Result<usize, String> {
    let last = names.len();
    let typed = wanted.trim().to_lowercase().replace(['_', ' '], "-");
    if let Ok(number) = typed.parse::<usize>() {
        return (1..=last)
            .position(|lesson| lesson == number)
            .ok_or_else(|| format!("there is no lesson {number}; they go from 1 to {last}"));
    }
    let name = typed.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
    let name = name.strip_prefix("hanoi-").unwrap_or(name);
    if let Some(index) = names.iter().position(|&known| known == name) {
        return Ok(index);
    }
    let likeness = |known: &str| {
        let is_part = name.len() >= 3 && known.contains(name);
        if is_part { 1.0 } else { strsim::jaro_winkler(known, name) }
    };
    let advice = match names.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.7 => format!("did you mean \"{nearest}\"?"),
        _ => format!("choose from {}", names.join(", ")),
    };
    Err(format!("there is no lesson {wanted:?}; {advice}"))
}
