//! The command lines of the lessons' small programs. A library for this would slow their build.

use std::process::ExitCode;
use std::{env, io};

use hanoi_text::{did_you_mean, parse_count, slug};

use crate::limit::DEFAULT_DISKS;
use crate::output::Output;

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

/// Reads `[SIZE] [FLAG]`, in either order.
pub fn size_and_flag(words: &[&str], flag: &str, usage: &str) -> Result<(u32, bool), String> {
    let rest: Vec<&str> = words.iter().copied().filter(|&word| word != flag).collect();
    let size = match rest[..] {
        [] => DEFAULT_DISKS,
        [size] if !size.starts_with("--") => parse_count(size)?,
        [.., last] => return Err(format!("cannot use {last:?} here; use: {usage}")),
    };
    Ok((size, words.contains(&flag)))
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
    use super::find;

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
