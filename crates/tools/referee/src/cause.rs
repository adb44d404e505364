//! Names a bug by running each faulty variant, and keeping those that make the same moves.

use std::ops::ControlFlow::{Break, Continue};

use hanoi_core::Peg;

use crate::Step;
use crate::variants::Statement::{Call, Print};
use crate::variants::{COVER, FROM, MOVE, ORDERS, SPARE, Statement, TO, UNCOVER, Variant};

/// How many moves are compared. Every variant has gone wrong long before.
pub const EVIDENCE: usize = 4096;
/// The variants recurse, so a taller tower gets no cause.
const TALLEST: u32 = 64;

const RECURSIVE: &str = "lesson 1 (recursive)";
const EXPLICIT_STACK: &str = "lesson 6 (explicit-stack)";
const ODD_EVEN: &str = "lesson 8 (odd-even)";
const ROLE_NAMES: [&str; 3] = ["the start", "the goal", "the spare"];

/// A bug that would make the moves of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub kind: Bug,
    /// A clause, with no capital and no full stop.
    pub bug: String,
    /// The lesson that explains it. It is no path, as the reader may have no checkout.
    pub lesson: &'static str,
}

/// The kind of a [`Cause`], for code that treats one differently. Never match on the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// A call or a move in the recursive function is wrong, missing or out of place.
    Recursion,
    MovesDiskZero,
    CalledTooLarge,
    /// A solver with no recursion sends the smallest disk round the wrong way.
    Direction,
}

/// The causes of a wrong list that opens with `steps`. An end that is not given can be any peg.
pub fn that_fit(steps: &[Step], disks: u32, from: Option<Peg>, to: Option<Peg>) -> Vec<Cause> {
    let agrees = |given: Option<Peg>, peg| given.is_none_or(|given| given == peg);
    let layouts: Vec<[Peg; 3]> = (ORDERS.iter().map(|order| order.map(|index| Peg::ALL[index])))
        .filter(|pegs| agrees(from, pegs[FROM]) && agrees(to, pegs[TO]))
        .collect();
    let fits = |variant: &Variant| layouts.iter().any(|&pegs| makes(variant, disks, pegs, steps));
    if steps.is_empty() || disks > TALLEST || fits(&Variant::right()) {
        return Vec::new();
    }
    let faults = [wrong_shapes(), wrong_calls(), wrong_prints()].concat();
    let mut causes: Vec<Cause> =
        (faults.into_iter().filter(|(variant, _)| fits(variant))).map(|(_, cause)| cause).collect();

    let right = Variant::right();
    if layouts.iter().any(|&pegs| makes(&right, disks + 1, pegs, steps)) && steps.len() < EVIDENCE {
        // Disks that are numbered from 1 show that there was no move for 0.
        let is_numbered = steps.iter().any(|step| step.disk.is_some());
        causes.extend((!is_numbered).then(moves_disk_zero));
        let bug = "the recursion is right, but it is started with one disk too many";
        causes.push(Cause { kind: Bug::CalledTooLarge, bug: bug.into(), lesson: RECURSIVE });
    }
    let ends_on_spare =
        |&[from, to, spare]: &[Peg; 3]| makes(&right, disks, [from, spare, to], steps);
    if to.is_some() && disks.is_multiple_of(2) && layouts.iter().any(ends_on_spare) {
        let bug = "the smallest disk circles the same way as for an odd tower, \
                   but an even tower needs the other direction";
        causes.push(Cause { kind: Bug::Direction, bug: bug.into(), lesson: ODD_EVEN });
    }
    causes
}

pub fn moves_disk_zero() -> Cause {
    let bug = "the base case makes a move for 0 disks, so there is one disk too many";
    Cause { kind: Bug::MovesDiskZero, bug: bug.into(), lesson: RECURSIVE }
}

fn makes(variant: &Variant, disks: u32, pegs: [Peg; 3], steps: &[Step]) -> bool {
    let mut rest = steps.iter();
    let ending = variant.run(disks, pegs, &mut |made| match rest.next() {
        Some(step) if (step.from, step.to) != (made.from, made.to) => Break(false),
        Some(step) if step.disk.is_some_and(|disk| disk != made.disk) => Break(false),
        Some(_) => Continue(()),
        None => Break(steps.len() == EVIDENCE),
    });
    ending.break_value().unwrap_or(rest.len() == 0)
}

type Fault = (Variant, Cause);

fn fault(variant: Variant, bug: impl Into<String>) -> Fault {
    (variant, Cause { kind: Bug::Recursion, bug: bug.into(), lesson: RECURSIVE })
}

/// Statements that are missing, repeated or out of order.
fn wrong_shapes() -> Vec<Fault> {
    let (body, base) = (Variant::with_body, Variant::with_base);
    let unchanged = Call([FROM, TO, SPARE]);
    let backwards = "the steps run last to first, as when a stack is pushed in reading order";
    vec![
        fault(
            body(&[MOVE, UNCOVER, COVER]),
            "the move is made before both recursive calls, but it belongs between them",
        ),
        fault(
            body(&[UNCOVER, COVER, MOVE]),
            "the move is made after both recursive calls, but it belongs between them",
        ),
        fault(
            body(&[MOVE, COVER]),
            "the first recursive call is missing, so the largest disk is never uncovered",
        ),
        fault(
            body(&[UNCOVER, MOVE]),
            "the second recursive call is missing, so the largest disk is never covered again",
        ),
        fault(base(&[]), "the base case returns at 1 disk without moving it"),
        fault(
            base(&[MOVE, MOVE]),
            "the base case moves disk 1 and does not return, so that the move is made twice",
        ),
        fault(
            body(&[unchanged, MOVE, unchanged]),
            "no spare peg is used, so every disk goes straight from the start to the goal",
        ),
        fault(
            Variant { has_fixed_spare: true, ..Variant::right() },
            "no spare peg is passed on, so every call uses the same one, even when it is taken",
        ),
        (
            body(&[COVER, MOVE, UNCOVER]),
            Cause { kind: Bug::Recursion, bug: backwards.into(), lesson: EXPLICIT_STACK },
        ),
    ]
}

/// Each wrong order of pegs in one recursive call or both.
fn wrong_calls() -> Vec<Fault> {
    let complaint = |which: &str, made: Statement, right: Statement| {
        (made != right).then(|| {
            let (made, right) = (route(made), route(right));
            format!("the {which} recursive call sends the smaller tower {made}, not {right}")
        })
    };
    let calls = ORDERS.map(Call);
    let pairs = calls.into_iter().flat_map(|first| calls.map(|second| (first, second)));
    pairs
        .filter(|&pair| pair != (UNCOVER, COVER))
        .map(|(first, second)| {
            let bugs = [complaint("first", first, UNCOVER), complaint("second", second, COVER)];
            let bugs: Vec<String> = bugs.into_iter().flatten().collect();
            fault(Variant::with_body(&[first, MOVE, second]), bugs.join(", and "))
        })
        .collect()
}

/// The wrong pegs in a move: everywhere, or in just one of a program's two print statements.
fn wrong_prints() -> Vec<Fault> {
    let prints = ORDERS.into_iter().map(|[from, to, _]| Print([from, to]));
    prints
        .filter(|&print| print != MOVE)
        .flat_map(|print| {
            let bug =
                |what| format!("{what} names the wrong peg: {}, not {}", route(print), route(MOVE));
            let between = Variant::with_body(&[UNCOVER, print, COVER]);
            [
                fault(Variant { base: vec![print], ..between.clone() }, bug("each move")),
                fault(between, bug("the move between the calls")),
                fault(Variant::with_base(&[print]), bug("the base case")),
            ]
        })
        .collect()
}

fn route(statement: Statement) -> String {
    let (Call([from, to, _]) | Print([from, to])) = statement;
    format!("from {} to {}", ROLE_NAMES[from], ROLE_NAMES[to])
}
