//! How each language is found, compiled and started.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::process;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
    CSharp,
}

/// Warnings are errors, and undefined behaviour stops the program.
const STRICT_C: [&str; 7] = [
    "-Wall",
    "-Wextra",
    "-Wconversion",
    "-pedantic",
    "-Werror",
    "-fsanitize=undefined",
    "-fno-sanitize-recover=undefined",
];

impl Language {
    pub const ALL: [Language; 6] =
        [Self::Python, Self::JavaScript, Self::Java, Self::C, Self::Cpp, Self::CSharp];

    pub fn name(self) -> &'static str {
        ["Python", "JavaScript", "Java", "C", "C++", "C#"][self as usize]
    }

    /// The toolchain's command, and the oldest major version that can run our programs.
    fn tool(self) -> (&'static str, Option<u32>) {
        match self {
            Self::Python => ("python3", None),
            Self::JavaScript => ("node", None),
            Self::Java => ("javac", Some(17)),
            Self::C => ("cc", None),
            Self::Cpp => ("c++", None),
            Self::CSharp => ("dotnet", Some(10)),
        }
    }

    pub fn needs(self) -> String {
        match self.tool() {
            (tool, Some(oldest)) => format!("`{tool}` {oldest} or later on the PATH"),
            (tool, None) => format!("`{tool}` on the PATH"),
        }
    }

    fn command(self) -> Command {
        let mut command = Command::new(self.tool().0);
        command.env("DOTNET_CLI_TELEMETRY_OPTOUT", "1").env("DOTNET_NOLOGO", "1");
        command
    }

    pub fn is_installed(self) -> bool {
        let version = process::run(self.command().arg("--version"), "");
        version.is_ok_and(|version| {
            version.status.success() && major_version(&version.stdout) >= self.tool().1
        })
    }

    /// Compiles `source` into `folder`, and returns the words of the command that runs it.
    pub fn build(self, source: &Path, folder: &Path) -> Result<Vec<OsString>> {
        let name = source.file_stem().context("a program has a name")?;
        let built = folder.join(name);
        let mut compiler = self.command();
        let start = match self {
            Self::Python | Self::JavaScript => {
                return Ok(vec![self.tool().0.into(), source.into()]);
            }
            Self::Java => {
                compiler.args(["-Xlint:all", "-Werror", "-d"]).arg(folder);
                vec!["java".into(), "-cp".into(), folder.into(), name.into()]
            }
            Self::C | Self::Cpp => {
                let standard = if self == Self::C { "-std=c17" } else { "-std=c++17" };
                compiler.arg(standard).args(STRICT_C).arg("-o").arg(&built);
                vec![built.into()]
            }
            Self::CSharp => {
                compiler.args(["build", "-p:TreatWarningsAsErrors=true"]);
                compiler.arg("--disable-build-servers"); // They would outlive the task.
                compiler.arg("--artifacts-path").arg(folder).arg("--output").arg(folder);
                vec!["dotnet".into(), built.with_extension("dll").into()]
            }
        };
        let run = process::run(compiler.arg(source), "")?;
        ensure!(run.status.success(), "it does not compile:\n{}{}", run.stdout, run.stderr);
        Ok(start)
    }
}

/// The first number in the answer to `--version`.
fn major_version(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_the_tools_print_them() {
        let answers = ["javac 17.0.15\n", "10.0.401\n", "8.0.100\r\n", "unknown"];
        assert_eq!(answers.map(major_version), [Some(17), Some(10), Some(8), None]);
    }
}
