//! The parts of a lesson's Markdown that belong to one language.
//!
//! Each is a `<details>` block whose summary is the language's name, so that a code host folds it.

use crate::Language;

/// The language whose block `line` opens, if it opens one.
pub fn opened_by(line: &str) -> Option<Language> {
    let (_, summary) = line.trim().strip_prefix("<details")?.split_once("<summary>")?;
    let name = summary.strip_suffix("</summary>")?;
    Language::ALL.into_iter().find(|language| language.name() == name)
}

/// The lesson in one of [`Language::WHOLE_COURSE`]: its blocks are unwrapped, and those of the
/// other two are left out. Answers, and the blocks of any further language, stay folded.
pub fn keep_only(chosen: Language, markdown: &str) -> String {
    // For each `<details>` around the line, its language, if it is one of the three.
    let mut around: Vec<Option<Language>> = Vec::new();
    let mut kept = String::new();
    for line in markdown.lines() {
        let mut is_wrapper = false;
        if line.trim_start().starts_with("<details") {
            let language = opened_by(line).filter(|it| Language::WHOLE_COURSE.contains(it));
            is_wrapper = language.is_some();
            around.push(language);
        }
        let is_shown = around.iter().flatten().all(|&language| language == chosen);
        if line.trim_end().ends_with("</details>") {
            is_wrapper = around.pop().flatten().is_some();
        }
        if is_shown && !is_wrapper {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_and_answers_can_stand_inside_each_other() {
        let answer = |text: &str| format!("<details><summary>Answer</summary>\n{text}</details>\n");
        let rust =
            |text: &str| format!("<details open><summary>Rust</summary>\n{text}</details>\n");
        let java = "  <details><summary>Java</summary>\n  long\n  </details>\n";
        let lesson = format!("All\n{}{}", rust(&answer("u64\n")), answer(java));
        let only = |language| keep_only(language, &lesson);
        assert_eq!(only(Language::Rust), format!("All\n{}{}", answer("u64\n"), answer("")));
        assert_eq!(only(Language::Java), format!("All\n{}", answer("  long\n")));
    }
}
