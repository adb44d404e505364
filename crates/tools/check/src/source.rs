//! Builds a source file, and checks it as a program.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hanoi_files::{MAX_SOURCE, read_source};
use hanoi_notation::tidy;
use hanoi_runner::{BuildError, Language, Scratch};
use hanoi_text::{decode, printable, quote};

use crate::program::{self, Launch, MOST_UNBUFFERED};
use crate::report::Report;
use crate::task::Task;

/// Enough of a compiler's complaint to show its first error.
const COMPLAINT_LINES: usize = 8;
/// What compilers say of a name or a header that is in no file that they were given.
const NOT_FOUND: [&str; 6] = [
    "undefined reference",
    "Undefined symbols",
    "No such file",
    "file not found",
    "cannot find symbol",
    "does not exist",
];
const ONE_FILE: &str = "Only the file that you name is built. If the program has more files, \
    build it yourself, and give the command that runs it, as in `hanoi check -- ./hanoi`.";
const NOT_UTF_8: &str = "The file is not in UTF-8, so some of its characters were lost. If that \
    is the cause, save it as UTF-8.";
/// Built into a C or C++ program, so that the moves before a crash are not lost in its buffer.
const FLUSH_EACH_LINE: &str = "#include <stdio.h>\n__attribute__((constructor)) \
    static void flush_each_line(void) { setvbuf(stdout, NULL, _IOLBF, BUFSIZ); }\n";

pub fn check(path: &Path, language: Language, task: &Task) -> Result<Report> {
    let code = match read_source(path) {
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            bail!("a source file can be {} KB at most", MAX_SOURCE >> 10)
        }
        read => read?,
    };
    let toolchain = language.toolchain()?;
    let scratch = Scratch::unconfined().context("cannot make a temporary folder")?;
    // Our own files go in folders, so any other file in `scratch` was written by the program.
    let [added, built] = ["added", "built"].map(|name| scratch.path().join(name));
    fs::create_dir(&added)?;
    fs::create_dir(&built)?;
    let source = readable(path, language, &code, &added)?;

    let is_c = matches!(language, Language::C | Language::Cpp);
    let flusher = added.join("flush_each_line.h");
    let mut flags = without_warnings(language).to_vec();
    if is_c && task.options.disks.is_none_or(|disks| disks <= MOST_UNBUFFERED) {
        fs::write(&flusher, FLUSH_EACH_LINE)?;
        flags.extend(flusher.to_str());
    }
    let tool = toolchain.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let name = printable(&path.to_string_lossy());
    let mut report = match toolchain.build(&source, &built, &flags) {
        Ok(program) => {
            let has_void_main = is_c && decode(&code).contains("void main");
            let mut report =
                program::check(Launch::Built { program, scratch: &scratch, has_void_main }, task)?;
            report.closing.push(format!(
                "Ran {name} as {}, with {tool}, and gave it the number of disks both as input and \
                 as an argument.",
                language.name()
            ));
            report
        }
        Err(BuildError::Refused(said)) => {
            let mut said = quote(tidy(said.as_bytes()).trim_start_matches('\n'), COMPLAINT_LINES);
            if NOT_FOUND.iter().any(|words| said.contains(words)) {
                said += &format!("\n\n{ONE_FILE}");
            }
            // An error with no place in the source may be the machine's, and must not cost a mark.
            ensure!(names_a_line(&said), "{tool} cannot build it, and said:\n{said}");
            let opening = vec![format!("{name} does not compile. {tool} said:\n{said}")];
            let (disks, faults) =
                (task.options.disks.unwrap_or(1), vec!["It does not compile.".into()]);
            Report { opening, disks, faults, ..Report::default() }
        }
        Err(error) => bail!(error),
    };
    if report.checked.is_none()
        && source != path
        && decode(&code).contains(char::REPLACEMENT_CHARACTER)
    {
        report.closing.push(NOT_UTF_8.into());
    }
    report.tool = Some(tool);
    Ok(report)
}

/// The file itself, or a copy in UTF-8 if its toolchain could not read it as it was saved.
fn readable(path: &Path, language: Language, code: &[u8], folder: &Path) -> Result<PathBuf> {
    let text = decode(code);
    let needs_utf_8 = match language {
        Language::Rust => true,
        // Python also takes an encoding that is named in a comment at the top.
        Language::Python => !text.lines().take(2).any(|line| line.contains("coding")),
        _ => false,
    };
    let has_utf_16_mark = matches!(code, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    if str::from_utf8(code).is_ok() || !(needs_utf_8 || has_utf_16_mark) {
        return Ok(path.into());
    }
    let copy = folder.join(path.file_name().unwrap_or_default());
    fs::write(&copy, text)?;
    Ok(copy)
}

/// So that a complaint starts with the first error.
fn without_warnings(language: Language) -> &'static [&'static str] {
    match language {
        Language::Rust => &["--cap-lints=allow"],
        Language::C | Language::Cpp => &["-w"],
        Language::Java => &["-nowarn"],
        Language::CSharp => &["-v:quiet", "-clp:ErrorsOnly"],
        Language::Python | Language::JavaScript => &[],
    }
}

/// Whether it has a place in a source file: `hanoi.c:3`, or `Hanoi.cs(3`.
fn names_a_line(said: &str) -> bool {
    said.match_indices([':', '(']).any(|(at, _)| {
        let file = said[..at].rsplit(['/', '\\']).next().unwrap_or_default();
        said[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && Language::of(file.as_ref()).is_some()
    })
}
