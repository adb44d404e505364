//! Each lesson can be read whole in one language, without meeting another.

use hanoi_course::LESSONS;
use hanoi_lesson::blocks::{keep_only, opened_by};
use hanoi_toolchain::Language;

/// Stands above a group of blocks that rightly leaves a language out.
const ONLY: &str = "<!-- only -->";
const APPENDIX: &str = "\n## In other languages\n";

/// Words that give a language away.
fn words_of(language: Language) -> &'static [&'static str] {
    match language {
        Language::Rust => &[
            "Rust", "rust", "cargo", "rustc", "rs", "u32", "u64", "usize", "Vec", "println!", "fn",
            "mut", "panic", "panics", "crate",
        ],
        Language::Python => &["Python", "python", "python3", "py", "def", "RecursionError"],
        _ => &["Java", "java", "javac", "ArrayList", "StackOverflowError", "void"],
    }
}

/// What is wrong with the groups of blocks, which each need all three languages, in order.
fn group_faults(markdown: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let lines: Vec<(usize, &str)> =
        (1..).zip(markdown.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    let language_at = |at: usize| {
        opened_by(lines.get(at)?.1).filter(|language| Language::WHOLE_COURSE.contains(language))
    };
    let mut at = 0;
    while at < lines.len() {
        let (first, mut group) = (at, Vec::new());
        while let Some(language) = language_at(at).filter(|it| !group.contains(it)) {
            group.push(language);
            at += length_of_block(&lines[at..]);
        }
        let is_excused = first > 0 && lines[first - 1].1 == ONLY;
        if group.is_empty() {
            at += 1;
        } else if (group == Language::WHOLE_COURSE) == is_excused {
            let marked = if is_excused { "is marked" } else { "is not marked" };
            faults.push(format!("line {}: the group {group:?} {marked} {ONLY}", lines[first].0));
        }
    }
    faults
}

fn length_of_block(lines: &[(usize, &str)]) -> usize {
    let mut depth = 0;
    let last = lines.iter().position(|(_, line)| {
        depth += i32::from(line.starts_with("<details")) - i32::from(line.ends_with("</details>"));
        depth == 0
    });
    last.unwrap_or_else(|| panic!("line {}: the block is not closed", lines[0].0)) + 1
}

/// The lines in which a reader of `language` meets one of the other two.
fn leaks(language: Language, markdown: &str) -> Vec<String> {
    // A language in the appendix may well be compared with the others.
    let (lesson, appendix) = markdown.split_once(APPENDIX).unwrap_or((markdown, ""));
    let after = appendix.split_once("\n## ").map_or("", |(_, after)| after);
    let others = Language::WHOLE_COURSE.into_iter().filter(|&other| other != language);
    let foreign: Vec<&str> = others.flat_map(words_of).copied().collect();
    let is_leak = |line: &&str| {
        let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '!');
        !line.trim_start().starts_with("<!--") && words.any(|word| foreign.contains(&word))
    };
    let text = keep_only(language, &format!("{lesson}\n{after}"));
    text.lines().filter(is_leak).map(|line| format!("in {language:?}: {line}")).collect()
}

fn assert_none(faults_in: impl Fn(&str) -> Vec<String>) {
    let mut faults = String::new();
    for lesson in LESSONS {
        for fault in faults_in(lesson.file("README.md").unwrap()) {
            faults += &format!("\n{:02}-{}, {fault}", lesson.number, lesson.name);
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn no_block_is_missing() {
    assert_none(group_faults);
}

#[test]
fn no_reader_meets_another_language() {
    assert_none(|text| Language::WHOLE_COURSE.iter().flat_map(|&it| leaks(it, text)).collect());
}

#[test]
fn every_reader_is_shown_code_in_their_language() {
    assert_none(|text| {
        let has_code = |it: &&Language| keep_only(**it, text).contains(&format!("```{}", it.key()));
        let without = Language::WHOLE_COURSE.iter().filter(|it| !has_code(it));
        without.map(|language| format!("no listing in {language:?}")).collect()
    });
}

#[test]
fn a_missing_block_and_a_stray_word_are_noticed() {
    let block = |name| format!("<details><summary>{name}</summary>\n\ntext\n\n</details>\n");
    let (whole, short) = (["Rust", "Python", "Java"].map(block), ["Rust", "Java"].map(block));
    assert!(group_faults(&format!("{}{ONLY}\n{}", whole.concat(), short.concat())).is_empty());
    assert_eq!(group_faults(&format!("{}\n{}", whole.concat(), short.concat())).len(), 1);
    assert_eq!(leaks(Language::Python, "It returns a `u64`.\nTrust the call.").len(), 1);
}
