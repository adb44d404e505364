//! Finds the answers in a prediction's text file, which has `label: answer` for each question.

use crate::form;

const SEPARATORS: [char; 3] = [':', '=', '：'];

/// What stands under one label.
pub struct Answer {
    /// What follows the label on its line, or else the lines below.
    pub first: String,
    /// Its line and those below it, as far as one with a separator.
    pub run_on: String,
    /// Everything up to the next label.
    pub whole: String,
}

/// Each answer that `sheet` gives under `label`, which is one of `labels`.
pub fn answers_to(label: &str, labels: &[&str], sheet: &str) -> Vec<Answer> {
    let lines: Vec<&str> = lines(sheet).collect();
    let answer_at = |index: usize| {
        let after = after(label, lines[index])?;
        let is_label = |line: &str| labels.iter().any(|label| self::after(label, line).is_some());
        let below = lines[index + 1..].iter().take_while(|line| !is_label(line));
        let below: Vec<&str> = below.map(|line| line.trim_start_matches("- ")).collect();
        let plain = &below[..below.iter().take_while(|line| !line.contains(SEPARATORS)).count()];
        let join = |lines: &[&str], gap: &str| {
            let said = [&[after], lines].concat().into_iter().filter(|it| form::says_something(it));
            said.collect::<Vec<_>>().join(gap)
        };
        let (run_on, whole) = (join(plain, " "), join(&below, "\n"));
        let first = if form::says_something(after) {
            after.to_owned()
        } else {
            plain.join(" ").trim().to_owned()
        };
        (!whole.is_empty()).then_some(Answer { first, run_on, whole })
    };
    (0..lines.len()).filter_map(answer_at).collect()
}

/// The lines, without their comments.
pub fn lines(sheet: &str) -> impl Iterator<Item = &str> {
    sheet.lines().map(|line| line.split('#').next().unwrap_or_default().trim())
}

/// What follows `label`, if `line` starts with it.
fn after<'a>(label: &str, line: &'a str) -> Option<&'a str> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let (typed, after) = line.split_once(SEPARATORS)?;
    let unnumbered = typed.trim_start_matches(|c: char| c.is_ascii_digit());
    [typed, unnumbered].iter().any(|typed| letters(typed) == letters(label)).then(|| after.trim())
}
