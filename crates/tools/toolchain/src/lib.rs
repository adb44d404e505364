//! The one table of languages: how each is recognised, found, built and run.
//!
//! Internal to the `hanoi` program. It needs only `std`, so that `cargo run-all` can use it and
//! still build in seconds. Caps on what it starts are the caller's job.

mod build;
mod java;
mod toolchain;

use std::env;
use std::path::Path;
use std::str::FromStr;

pub use build::Launcher;
pub use toolchain::{MissingToolchain, Toolchain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Rust,
    Python,
    Java,
    JavaScript,
    C,
    Cpp,
    CSharp,
}

struct Row {
    name: &'static str,
    /// Its name in options.
    key: &'static str,
    extensions: &'static [&'static str],
    /// What its compiler or interpreter may be called, the usual name first.
    tools: &'static [&'static str],
    /// The oldest major version that will do, where older ones are still common.
    oldest: Option<u32>,
    /// What to install.
    package: &'static str,
}

impl Language {
    pub const ALL: [Language; 7] =
        [Self::Rust, Self::Python, Self::Java, Self::JavaScript, Self::C, Self::Cpp, Self::CSharp];
    /// Those in which every lesson can be read and run.
    pub const WHOLE_COURSE: [Language; 3] = [Self::Rust, Self::Python, Self::Java];

    /// The default for `--language`, from `HANOI_LANGUAGE`. An empty variable is not set.
    pub fn preferred() -> Result<Option<Language>, String> {
        match env::var_os("HANOI_LANGUAGE").unwrap_or_default().to_string_lossy().trim() {
            "" => Ok(None),
            typed => typed.parse().map(Some).map_err(|why| format!("in HANOI_LANGUAGE: {why}")),
        }
    }

    /// The language of a source file, by its extension in either case.
    pub fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.row().extensions.contains(&&*extension))
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Its name in options, such as `cpp`.
    pub fn key(self) -> &'static str {
        self.row().key
    }

    fn row(self) -> Row {
        match self {
            Self::Rust => Row {
                name: "Rust",
                key: "rust",
                extensions: &["rs"],
                tools: &["rustc"],
                oldest: None,
                package: "Rust from https://rustup.rs",
            },
            Self::Python => Row {
                name: "Python",
                key: "python",
                extensions: &["py"],
                tools: if cfg!(windows) { &["py", "python"] } else { &["python3"] },
                oldest: None,
                package: "Python 3 from https://www.python.org",
            },
            Self::JavaScript => Row {
                name: "JavaScript",
                key: "javascript",
                extensions: &["js", "mjs", "cjs"],
                tools: &["node"],
                oldest: None,
                package: "Node.js from https://nodejs.org",
            },
            Self::Java => Row {
                name: "Java",
                key: "java",
                extensions: &["java"],
                tools: &["javac"],
                oldest: Some(17),
                package: "a JDK from https://adoptium.net",
            },
            Self::C => Row {
                name: "C",
                key: "c",
                extensions: &["c"],
                tools: &["cc", "gcc", "clang"],
                oldest: None,
                package: "GCC or Clang",
            },
            Self::Cpp => Row {
                name: "C++",
                key: "cpp",
                extensions: &["cpp", "cc", "cxx"],
                tools: &["c++", "g++", "clang++"],
                oldest: None,
                package: "GCC or Clang",
            },
            Self::CSharp => Row {
                name: "C#",
                key: "csharp",
                extensions: &["cs"],
                tools: &["dotnet"],
                // The first that builds a file without a project.
                oldest: Some(10),
                package: "the .NET SDK from https://dotnet.microsoft.com",
            },
        }
    }
}

/// Reads its name in options, its usual name, or the extension of its files.
impl FromStr for Language {
    type Err = String;

    fn from_str(typed: &str) -> Result<Language, String> {
        let is_typed = |language: &Language| {
            let Row { name, key, extensions, .. } = language.row();
            [name, key, extensions[0]].iter().any(|known| known.eq_ignore_ascii_case(typed.trim()))
        };
        Self::ALL.into_iter().find(is_typed).ok_or_else(|| {
            let keys = Self::ALL.map(Language::key).join(", ");
            format!("there is no language {typed:?}; choose from {keys}")
        })
    }
}
