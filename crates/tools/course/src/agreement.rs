//! Whether the techniques agree.
//!
//! There is only one shortest solution, so techniques that each make it make the same moves.
//! Judging each by the rules blames the one that was edited, even when that is the first.

use hanoi_core::Peg::{A, C};
use hanoi_lesson::{MAX_PRINTED_DISKS, Technique};
use hanoi_referee::{Puzzle, Step, Verdict};
use hanoi_text::plural;

pub const QUESTION: &str = "Do they agree?";
/// The size of the check when the tower asked for is too tall to go through.
const FALLBACK_DISKS: u32 = 10;

pub struct Agreement {
    pub holds: bool,
    pub text: String,
}

/// What the referee makes of one technique.
pub struct Trial {
    pub moves: u64,
    /// Its name and what is wrong with its moves, unless they are optimal.
    pub fault: Option<String>,
}

pub fn judge(name: &str, technique: Technique, disks: u32) -> Trial {
    let mut moves = Vec::new();
    technique(disks, &mut |step| moves.push(step));
    let puzzle = Puzzle::Tower { disks: Some(disks), from: Some(A), to: Some(C) };
    let judgement = hanoi_referee::judge(&puzzle, moves.into_iter().map(Step::from));
    let explain = || format!("{name}: {}", judgement.explain(["A", "B", "C"]));
    Trial { moves: judgement.moves, fault: (judgement.verdict != Verdict::Optimal).then(explain) }
}

pub fn check(techniques: impl Iterator<Item = (&'static str, Technique)>, disks: u32) -> Agreement {
    let disks = if disks <= MAX_PRINTED_DISKS { disks } else { FALLBACK_DISKS };
    let (mut names, mut faults) = (Vec::new(), Vec::new());
    for (name, technique) in techniques {
        names.push(name);
        faults.extend(judge(name, technique, disks).fault);
    }
    let size = plural(disks, "disk");
    let text = if faults.is_empty() {
        let (count, moves) = (names.len(), plural((1 << disks) - 1, "move"));
        let names = names.join(", ");
        format!(
            "Yes: for {size}, all {count} techniques made the same {moves}, by the rules.\n({names})"
        )
    } else {
        format!("No, not for {size}.\n\n{}", faults.join("\n\n"))
    };
    Agreement { holds: faults.is_empty(), text }
}

#[cfg(test)]
mod tests {
    use hanoi_core::Move;
    use hanoi_core::Peg::B;

    use super::*;

    /// Smallest first, so that a failure is short enough to read.
    #[test]
    fn every_technique_makes_the_shortest_solution() {
        for disks in 0..=12 {
            let agreement = check(crate::table::techniques(), disks);
            assert!(agreement.holds, "{}", agreement.text);
        }
    }

    #[test]
    fn a_faulty_technique_is_named_even_when_it_comes_first() {
        let sound: Technique = |_, visit| visit(Move { disk: 1, from: A, to: C });
        let illegal: Technique = |_, visit| visit(Move { disk: 1, from: B, to: C });
        let astray: Technique = |_, visit| visit(Move { disk: 1, from: A, to: B });
        let slow: Technique = |_, visit| {
            visit(Move { disk: 1, from: A, to: B });
            visit(Move { disk: 1, from: B, to: C });
        };
        for faulty in [illegal, astray, slow] {
            let Agreement { holds, text } =
                check([("faulty", faulty), ("sound", sound)].into_iter(), 1);
            assert!(!holds && text.contains("faulty: ") && !text.contains("sound"), "{text}");
        }
    }
}
