//! The command lines of the lessons' small programs. A library for this would slow their build.

use std::process::ExitCode;
use std::{env, io};

use hanoi_text::{did_you_mean, parse_count, slug};

use crate::Language;
use crate::output::Output;

/// What `run` takes after its lesson.
pub const RUN_OPTIONS: &str = "[SIZE] [--language L] [--step | --pause]";

/// Answers `--help`, or gives the arguments to `run` and reports its error.
pub fn main(
    summary: &str,
    usage: &str,
    run: impl FnOnce(&[&str]) -> Result<ExitCode, String>,
) -> ExitCode {
    let args: Vec<String> = env::args_os().skip(1).map(|arg| arg.display().to_string()).collect();
    let words: Vec<&str> = args.iter().map(String::as_str).collect();
    if words.iter().any(|&word| word == "--help" || word == "-h") {
        Output::write_to(io::stdout(), |out| writeln!(out, "{summary}\n\nUsage: {usage}"));
        return ExitCode::SUCCESS;
    }
    run(&words).unwrap_or_else(|message| {
        eprintln!("error: {message}");
        ExitCode::from(2)
    })
}

/// How to show a lesson, or several.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub size: Option<u32>,
    /// The short program in this language, in place of the demonstration.
    pub language: Option<Language>,
    /// Names or numbers, with commas between them.
    pub lessons: Option<String>,
    pub step: bool,
    pub pause: bool,
}

impl Options {
    /// Reads a size, and those flags that `usage` names, in any order.
    pub fn read(words: &[&str], usage: &str) -> Result<Options, String> {
        let mut options = Options::default();
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let (flag, attached) = word.split_once('=').unzip();
            let flag = flag.unwrap_or(word);
            let mut value = || {
                let value = attached.or_else(|| words.next());
                value.ok_or_else(|| format!("{flag} needs a value; use: {usage}"))
            };
            match flag {
                "--language" if usage.contains(flag) => options.language = Some(value()?.parse()?),
                "--lessons" if usage.contains(flag) => options.lessons = Some(value()?.into()),
                "--step" if usage.contains(word) && !options.pause => options.step = true,
                "--pause" if usage.contains(word) && !options.step => options.pause = true,
                _ if options.size.is_none() && !word.starts_with("--") => {
                    options.size = Some(parse_count(word)?);
                }
                _ => return Err(format!("cannot use {word:?} here; use: {usage}")),
            }
        }
        Ok(options)
    }

    /// The language that was asked for, or else the one in `HANOI_LANGUAGE`.
    pub fn chosen_language(&self) -> Result<Option<Language>, String> {
        self.language.map_or_else(Language::preferred, |asked| Ok(Some(asked)))
    }
}

/// Finds a lesson by its number, its name, its folder or its package, and gives its index.
pub fn find(lessons: &[(u32, &str)], wanted: &str) -> Result<usize, String> {
    let (numbers, names): (Vec<u32>, Vec<&str>) = lessons.iter().copied().unzip();
    let typed = slug(wanted);
    if let Ok(number) = typed.parse() {
        let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
        return (numbers.iter().position(|&known| known == number))
            .ok_or_else(|| format!("there is no lesson {number}; they go from {first} to {last}"));
    }
    let name = typed.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
    let name = name.strip_prefix("hanoi-").unwrap_or(name);
    (names.iter().position(|&known| known == name))
        .ok_or_else(|| format!("there is no lesson {wanted:?}; {}", did_you_mean(name, &names)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_come_in_any_order_and_only_as_the_usage_offers() {
        let read = |words| Options::read(words, "[SIZE] [--language L] [--step | --pause]");
        let (size, language) = (Some(4), Some(Language::Cpp));
        let wanted = Ok(Options { size, language, step: true, ..Options::default() });
        assert_eq!(read(&["--language", "cpp", "4", "--step"]), wanted);
        assert_eq!(read(&["4", "--step", "--language=C++"]), wanted);
        for words in [&["--lessons", "1"][..], &["3", "4"], &["--step", "--pause"]] {
            assert!(read(words).unwrap_err().starts_with("cannot use"), "{words:?}");
        }
        assert!(read(&["--language"]).unwrap_err().contains("needs a value"));
    }

    #[test]
    fn lessons_are_found_by_any_of_their_names() {
        let lessons = [(1, "recursive"), (2, "state-printing"), (3, "call-stack")];
        for typed in ["2", "02", "State_Printing", "02-state-printing", "hanoi-state-printing"] {
            assert_eq!(find(&lessons, typed), Ok(1));
        }
        assert!(find(&lessons, "recursion").unwrap_err().ends_with("mean \"recursive\"?"));
        assert!(find(&lessons, "4").unwrap_err().contains("from 1 to 3"));
    }
}
