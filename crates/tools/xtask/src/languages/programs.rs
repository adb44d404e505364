//! The table of programs. To add one, put its file in a lesson's `languages/` and a line here.

use std::fmt;
use std::path::PathBuf;

use super::toolchain::Language::{self, C, CSharp, Cpp, Java, JavaScript, Python};
use crate::workspace;
use Expect::{Caught, Moves, MovesThenSnapshot, MovesWhenAsked, Opening, Snapshot};

pub const PROGRAMS: &[Program] = &[
    program("01-recursive", Python, "recursive.py", Moves),
    program("01-recursive", JavaScript, "recursive.js", Moves),
    program("01-recursive", Java, "Recursive.java", Moves),
    program("01-recursive", C, "recursive.c", Moves),
    program("01-recursive", Cpp, "recursive.cpp", MovesWhenAsked),
    program("01-recursive", CSharp, "Recursive.cs", Moves),
    program("02-state-printing", Python, "state_printing.py", Opening),
    program("04-counting", Python, "counting.py", Opening),
    program("05-overflow", Python, "overflow.py", Snapshot),
    program("05-overflow", JavaScript, "overflow.js", Snapshot),
    program("05-overflow", Java, "Overflow.java", Snapshot),
    program("05-overflow", C, "overflow.c", Snapshot),
    program("05-overflow", C, "undefined.c", Caught),
    program("05-overflow", Cpp, "overflow.cpp", Snapshot),
    program("05-overflow", Cpp, "refused.cpp", Caught),
    program("05-overflow", CSharp, "Overflow.cs", Snapshot),
    program("06-explicit-stack", Java, "ExplicitStack.java", Moves),
    program("07-iterator", Python, "iterator.py", MovesThenSnapshot),
    program("07-iterator", JavaScript, "iterator.js", MovesThenSnapshot),
    program("07-iterator", CSharp, "Iterator.cs", MovesThenSnapshot),
    program("08-odd-even", Python, "odd_even.py", Moves),
    program("08-odd-even", Cpp, "pairs.cpp", Moves),
    program("09-bitwise", C, "bitwise.c", Moves),
];

/// What a program has to print. The first four take a number of disks, as the Rust lesson does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expect {
    /// The Rust lesson's moves.
    Moves,
    /// The same, but it reads the number of disks from standard input.
    MovesWhenAsked,
    /// The Rust lesson's moves, and then its own snapshot.
    MovesThenSnapshot,
    /// The Rust lesson's output, as far as the first blank line.
    Opening,
    /// Its own snapshot.
    Snapshot,
    /// Nothing: its behaviour is undefined, and the compiler or the sanitizer has to stop it. The
    /// snapshot holds words from the complaint, with a line for each compiler's way of putting it.
    Caught,
}

pub struct Program {
    /// The lesson's folder.
    pub lesson: &'static str,
    pub language: Language,
    pub file: &'static str,
    pub expect: Expect,
}

const fn program(
    lesson: &'static str,
    language: Language,
    file: &'static str,
    expect: Expect,
) -> Program {
    Program { lesson, language, file, expect }
}

impl Program {
    pub fn source(&self) -> PathBuf {
        workspace::root().join(self.to_string())
    }

    pub fn snapshot(&self) -> PathBuf {
        self.source().with_file_name("snapshots").join(format!("{}.txt", self.file))
    }
}

/// The path from the root of the workspace.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "crates/{}/languages/{}", self.lesson, self.file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_every_program_and_no_other() {
        let mut found = workspace::files(&workspace::root().join("crates")).unwrap();
        found.retain(|file| {
            let folder = file.parent().unwrap();
            folder.ends_with("languages") && folder.with_file_name("Cargo.toml").exists()
        });
        let mut listed: Vec<PathBuf> = PROGRAMS.iter().map(Program::source).collect();
        listed.sort();
        assert_eq!(found, listed);
    }

    #[test]
    fn every_overflow_snapshot_has_the_true_count_for_64_disks() {
        for program in PROGRAMS.iter().filter(|program| program.expect == Snapshot) {
            let snapshot = workspace::read(&program.snapshot()).unwrap();
            assert!(snapshot.contains(&format!("= {}\n", u64::MAX)), "{program}");
        }
    }
}
