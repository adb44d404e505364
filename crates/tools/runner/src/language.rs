//! The one table of languages: how each is recognised, found, built and run.

mod build;
mod java;
mod toolchain;

use std::path::Path;

pub use build::{BUILD_CAPS, BuildError, Program};
pub use toolchain::{MissingToolchain, Toolchain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Rust,
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
    CSharp,
}

struct Row {
    name: &'static str,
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
        [Self::Rust, Self::Python, Self::JavaScript, Self::Java, Self::C, Self::Cpp, Self::CSharp];

    /// The language of a source file, by its extension in either case.
    pub fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.row().extensions.contains(&&*extension))
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    fn row(self) -> Row {
        match self {
            Self::Rust => Row {
                name: "Rust",
                extensions: &["rs"],
                tools: &["rustc"],
                oldest: None,
                package: "Rust from https://rustup.rs",
            },
            Self::Python => Row {
                name: "Python",
                extensions: &["py"],
                tools: if cfg!(windows) { &["py", "python"] } else { &["python3"] },
                oldest: None,
                package: "Python 3 from https://www.python.org",
            },
            Self::JavaScript => Row {
                name: "JavaScript",
                extensions: &["js", "mjs", "cjs"],
                tools: &["node"],
                oldest: None,
                package: "Node.js from https://nodejs.org",
            },
            Self::Java => Row {
                name: "Java",
                extensions: &["java"],
                tools: &["javac"],
                oldest: Some(17),
                package: "a JDK from https://adoptium.net",
            },
            Self::C => Row {
                name: "C",
                extensions: &["c"],
                tools: &["cc", "gcc", "clang"],
                oldest: None,
                package: "GCC or Clang",
            },
            Self::Cpp => Row {
                name: "C++",
                extensions: &["cpp", "cc", "cxx"],
                tools: &["c++", "g++", "clang++"],
                oldest: None,
                package: "GCC or Clang",
            },
            Self::CSharp => Row {
                name: "C#",
                extensions: &["cs"],
                tools: &["dotnet"],
                // The first that builds a file without a project.
                oldest: Some(10),
                package: "the .NET SDK from https://dotnet.microsoft.com",
            },
        }
    }
}
