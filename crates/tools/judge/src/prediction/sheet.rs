//! Finds the answers in a prediction's text file, which has `label: answer` for each question.

use super::form;

const SEPARATORS: [char; 3] = [':', '=', '：'];
/// What shows that a text was not UTF-8.
pub const LOST: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];

/// What stands under one label: the rest of its line, and the lines up to the next label.
pub struct Answer<'a> {
    /// Which of the labels it is under.
    pub label: usize,
    /// Those that say something.
    pub lines: Vec<&'a str>,
    /// How many of them come before a line that starts something else, as `because:` does.
    pub plain: usize,
}

pub fn answers<'a>(labels: &[&str], sheet: &'a str) -> Vec<Answer<'a>> {
    let labels: Vec<String> = labels.iter().map(|label| letters(label)).collect();
    let mut answers: Vec<Answer> = Vec::new();
    for line in lines(sheet) {
        let labelled = labelled(&labels, line);
        answers.extend(labelled.map(|(label, _)| Answer { label, lines: Vec::new(), plain: 0 }));
        let said = labelled.map_or(line.trim_start_matches("- "), |(_, after)| after);
        if let Some(answer) = answers.last_mut().filter(|_| form::says_something(said)) {
            let is_plain = labelled.is_some() || !said.contains(SEPARATORS);
            answer.plain += usize::from(is_plain && answer.plain == answer.lines.len());
            answer.lines.push(said);
        }
    }
    answers.retain(|answer| !answer.lines.is_empty());
    answers
}

/// The lines, without their comments.
pub fn lines(sheet: &str) -> impl Iterator<Item = &str> {
    sheet.lines().map(|line| line.split('#').next().unwrap_or_default().trim())
}

/// The label that `line` starts with, and what follows it.
fn labelled<'a>(labels: &[String], line: &'a str) -> Option<(usize, &'a str)> {
    let (typed, after) = line.split_once(SEPARATORS)?;
    // In an old code page, only the ASCII letters of a label come through.
    let seen = |label: &str| label.replace(|c: char| typed.contains(LOST) && !c.is_ascii(), "");
    let only_fit = |typed: &str| {
        let typed = letters(typed);
        let mut fits = (0..labels.len()).filter(|&at| seen(&labels[at]) == typed);
        fits.next().filter(|_| !line.contains(LOST) || fits.next().is_none())
    };
    let unnumbered = typed.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((only_fit(typed).or_else(|| only_fit(unnumbered))?, after.trim()))
}

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
