//! Builds a source file, and checks it as a program or takes what it prints.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use hanoi_files::{MAX_SOURCE, read_source};
use hanoi_notation::tidy;
use hanoi_runner::{BuildError, Caps, Ending, Language, Scratch};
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

/// Our own files go in folders, so any other file in the scratch folder was written by the program.
const ADDED: &str = "added";

pub fn check(path: &Path, language: Language, task: &Task) -> Result<Report> {
    let scratch = Scratch::unconfined().context("cannot make a temporary folder")?;
    let built = build(path, language, task.options.disks, &scratch)?;
    let (name, tool) = (printable(&path.to_string_lossy()), tool(language)?);
    let mut report = match built {
        Ok(launch) => {
            let mut report = program::check(launch, task)?;
            report.closing.push(format!(
                "Ran {name} as {}, with {tool}, and gave it the number of disks both as input and \
                 as an argument.",
                language.name()
            ));
            report
        }
        Err(said) => {
            let opening = vec![format!("{name} does not compile. {tool} said:\n{said}")];
            let (disks, faults) =
                (task.options.disks.unwrap_or(1), vec!["It does not compile.".into()]);
            Report { opening, disks, faults, ..Report::default() }
        }
    };
    let copy =
        fs::read_to_string(scratch.path().join(ADDED).join(path.file_name().unwrap_or_default()));
    if report.checked.is_none() && copy.is_ok_and(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
        report.closing.push(NOT_UTF_8.into());
    }
    report.tool = Some(tool);
    Ok(report)
}

/// What it prints for `disks`. The output of a run that failed could pass for a whole one, so that
/// is an error.
pub fn printed(path: &Path, language: Language, disks: u32, caps: &Caps) -> Result<Vec<u8>> {
    let scratch = Scratch::unconfined().context("cannot make a temporary folder")?;
    let launch = build(path, language, Some(disks), &scratch)?
        .map_err(|said| anyhow!("it does not compile:\n{said}"))?;
    let run = launch.run(disks, caps)?;
    let is_finished =
        matches!(run.ending, Ending::Exited(code) if code == 0 || launch.may_have_void_main());
    if !is_finished {
        let what = vec![program::describe(&run, caps)];
        bail!([what, program::evidence(&run)].concat().join("\n"));
    }
    Ok(run.stdout)
}

/// The inner error is the start of the compiler's complaint about the source.
fn build<'a>(
    path: &Path,
    language: Language,
    disks: Option<u32>,
    scratch: &'a Scratch,
) -> Result<Result<Launch<'a>, String>> {
    let code = match read_source(path) {
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            bail!("a source file can be {} KB at most", MAX_SOURCE >> 10)
        }
        read => read?,
    };
    let [added, built] = [ADDED, "built"].map(|name| scratch.path().join(name));
    fs::create_dir(&added)?;
    fs::create_dir(&built)?;
    let source = readable(path, language, &code, &added)?;

    let is_c = matches!(language, Language::C | Language::Cpp);
    let flusher = added.join("flush_each_line.h");
    let mut flags = without_warnings(language).to_vec();
    if is_c && disks.is_none_or(|disks| disks <= MOST_UNBUFFERED) {
        fs::write(&flusher, FLUSH_EACH_LINE)?;
        flags.extend(flusher.to_str());
    }
    match hanoi_runner::build(language.toolchain()?, &source, &built, &flags) {
        Ok(program) => {
            let has_void_main = is_c && decode(&code).contains("void main");
            Ok(Ok(Launch::Built { program, scratch, has_void_main }))
        }
        Err(BuildError::Refused(said)) => {
            let mut said = quote(tidy(said.as_bytes()).trim_start_matches('\n'), COMPLAINT_LINES);
            if NOT_FOUND.iter().any(|words| said.contains(words)) {
                said += &format!("\n\n{ONE_FILE}");
            }
            // An error with no place in the source may be the machine's, and must not cost a mark.
            ensure!(names_a_line(&said), "{} cannot build it, and said:\n{said}", tool(language)?);
            Ok(Err(said))
        }
        Err(error) => bail!(error),
    }
}

/// The name of its compiler or interpreter.
fn tool(language: Language) -> Result<String> {
    Ok(language.toolchain()?.path().file_stem().unwrap_or_default().to_string_lossy().into_owned())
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
