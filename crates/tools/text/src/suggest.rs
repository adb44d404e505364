//! Help with a name that was typed wrongly.

/// A name in small letters and hyphens, however it was typed.
pub fn slug(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' '], "-")
}

/// The end of a message about an unknown name: the nearest of `names`, or else all of them.
pub fn did_you_mean(typed: &str, names: &[&str]) -> String {
    let likeness = |name: &str| {
        let is_part = typed.len() >= 3 && name.contains(typed);
        if is_part { 1.0 } else { strsim::jaro_winkler(name, typed) }
    };
    match names.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.8 => format!("did you mean \"{nearest}\"?"),
        _ => format!("choose from {}", names.join(", ")),
    }
}
