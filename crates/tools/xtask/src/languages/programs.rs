//! The table of programs. To add one, put its file in a lesson's `languages/` and a line here.

use std::fmt;
use std::path::PathBuf;

use hanoi_runner::Language;

use crate::workspace;
use Expect::{Caught, Moves, MovesThenSnapshot, MovesWhenAsked, Opening, Snapshot};

pub const PROGRAMS: &[Program] = &[
    program("00-warm-up", "warm_up.py", Opening),
    program("01-recursive", "recursive.py", Moves),
    program("01-recursive", "recursive.js", Moves),
    program("01-recursive", "Recursive.java", Moves),
    program("01-recursive", "recursive.c", Moves),
    program("01-recursive", "recursive.cpp", MovesWhenAsked),
    program("01-recursive", "Recursive.cs", Moves),
    program("02-state-printing", "state_printing.py", Opening),
    program("03-call-stack", "call_stack.py", Snapshot),
    program("04-counting", "counting.py", Opening),
    program("05-overflow", "overflow.py", Snapshot),
    program("05-overflow", "overflow.js", Snapshot),
    program("05-overflow", "Overflow.java", Snapshot),
    program("05-overflow", "overflow.c", Snapshot),
    program("05-overflow", "undefined.c", Caught),
    program("05-overflow", "overflow.cpp", Snapshot),
    program("05-overflow", "refused.cpp", Caught),
    program("05-overflow", "too_tall.cpp", Caught),
    program("05-overflow", "Overflow.cs", Snapshot),
    program("05-overflow", "Checked.cs", Snapshot),
    program("06-explicit-stack", "ExplicitStack.java", Moves),
    program("07-iterator", "iterator.py", MovesThenSnapshot),
    program("07-iterator", "iterator.js", MovesThenSnapshot),
    program("07-iterator", "Iterator.cs", MovesThenSnapshot),
    program("08-odd-even", "odd_even.py", Moves),
    program("08-odd-even", "pairs.cpp", Moves),
    program("09-bitwise", "bitwise.c", Moves),
    program("11-any-position", "any_position.py", Snapshot),
    program("12-four-pegs", "four_pegs.py", Snapshot),
    program("13-call-tree", "call_tree.py", Opening),
    program("14-memoisation", "memoisation.py", Opening),
    program("15-backtracking", "backtracking.py", Opening),
    program("16-divide-and-conquer", "divide_and_conquer.py", Opening),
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
    /// Nothing: it is wrong on purpose, and the compiler or the sanitizer has to stop it. The
    /// snapshot holds words from the complaint, with a line for each compiler's way of putting it.
    Caught,
}

pub struct Program {
    /// The lesson's folder.
    pub lesson: &'static str,
    pub file: &'static str,
    pub expect: Expect,
}

const fn program(lesson: &'static str, file: &'static str, expect: Expect) -> Program {
    Program { lesson, file, expect }
}

impl Program {
    pub fn language(&self) -> Language {
        Language::of(self.file.as_ref()).expect("each program is in one of the languages")
    }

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
        let overflow = PROGRAMS.iter().filter(|program| program.lesson == "05-overflow");
        for program in overflow.filter(|program| program.expect == Snapshot) {
            let snapshot = workspace::read(&program.snapshot()).unwrap();
            assert!(snapshot.contains(&format!("= {}\n", u64::MAX)), "{program}");
        }
    }
}
