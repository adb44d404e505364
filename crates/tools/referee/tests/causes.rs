//! Faulty programs, written out here independently of the referee's own variants.

use hanoi_core::Move;
use hanoi_core::Peg::{self, A, B, C};
use hanoi_referee::{Puzzle, Step, judge};

/// Runs a body such as `fst ft stf`: three letters are a call's pegs, and two are a move's.
fn run(body: &str, base: &str, disk: u32, pegs: [Peg; 3]) -> Vec<Move> {
    let peg = |letter| "fts".find(letter).map_or(B, |role| pegs[role]);
    let statement = |word: &str| match word.chars().map(peg).collect::<Vec<Peg>>()[..] {
        [from, to] => vec![Move { disk, from, to }],
        [from, to, spare] => run(body, base, disk - 1, [from, to, spare]),
        _ => unreachable!(),
    };
    if disk == 1 { base } else { body }.split_whitespace().flat_map(statement).collect()
}

fn bugs(moves: &[Move], puzzle: &Puzzle, numbered: bool) -> Vec<String> {
    let step = |&made: &Move| Step { disk: numbered.then_some(made.disk), ..made.into() };
    judge(puzzle, moves.iter().map(step)).causes.into_iter().map(|cause| cause.bug).collect()
}

/// The causes named for a program, with and without disk numbers and known pegs.
fn diagnoses(body: &str, base: &str) -> Vec<Vec<String>> {
    let mut all = Vec::new();
    for disks in [3, 4, 13] {
        let moves = run(body, base, disks, [A, C, B]);
        for (from, to, numbered) in [(Some(A), Some(C), true), (None, None, false)] {
            all.push(bugs(&moves, &Puzzle::Tower { disks: Some(disks), from, to }, numbered));
        }
    }
    all
}

#[test]
fn all_35_wrong_orders_are_named_and_the_right_one_is_not() {
    let orders = ["fts", "fst", "tfs", "tsf", "sft", "stf"];
    let role = |letter| ["start", "goal", "spare"]["fts".find(letter).unwrap()];
    for (first, second) in orders.into_iter().flat_map(|first| orders.map(|second| (first, second)))
    {
        let blames = |bug: &str, which: &str, order: &str, right: &str| {
            let roles: Vec<&str> = order.chars().map(role).collect();
            let call = format!("the {which} recursive call");
            let sends =
                format!("sends the smaller tower from the {} to the {},", roles[0], roles[1]);
            if order == right {
                !bug.contains(&call)
            } else {
                bug.contains(&format!("{call} {sends}"))
            }
        };
        for bugs in diagnoses(&format!("{first} ft {second}"), "ft") {
            let is_it = |bug: &String| {
                blames(bug, "first", first, "fst") && blames(bug, "second", second, "stf")
            };
            if (first, second) == ("fst", "stf") {
                assert_eq!(bugs, [""; 0]);
            } else {
                assert!(bugs.iter().any(is_it), "{first} {second}: {bugs:?}");
            }
        }
    }
}

#[test]
fn every_other_fault_is_named() {
    for (body, base, words) in [
        ("ft fst stf", "ft", "before both"),
        ("fst stf ft", "ft", "after both"),
        ("ft stf", "ft", "first recursive call is missing"),
        ("fst ft", "ft", "second recursive call is missing"),
        ("fst tf stf", "tf", "each move names the wrong peg: from the goal to the start"),
        ("fst fs stf", "ft", "between the calls names the wrong peg: from the start to the spare"),
        ("fst ft stf", "fs", "base case names the wrong peg"),
        ("fst ft stf", "ft ft", "made twice"),
        ("fts ft fts", "ft", "no spare peg is used"),
        ("fBB ft BtB", "ft", "no spare peg is passed on"),
        ("stf ft fst", "ft", "pushed in reading order"),
    ] {
        for bugs in diagnoses(body, base) {
            assert!(bugs.iter().any(|bug| bug.contains(words)), "{words}: {bugs:?}");
        }
    }
}

#[test]
fn a_base_case_that_is_off_by_one_is_named() {
    let puzzle = Puzzle::Tower { disks: Some(3), from: None, to: None };
    let dropped = run("fst ft stf", "", 3, [A, C, B]);
    assert!(bugs(&dropped, &puzzle, true)[0].contains("without moving it"));
    assert!(bugs(&dropped, &puzzle, false)[0].contains("without moving it"));
    let extra = run("fst ft stf", "ft", 4, [A, C, B]);
    assert!(bugs(&extra, &puzzle, false)[0].contains("one disk too many"));
}

#[test]
fn the_direction_is_blamed_only_for_an_even_tower_with_a_stated_goal() {
    for (disks, to, is_blamed) in [(4, Some(C), true), (4, None, false), (3, Some(C), false)] {
        let moves = run("fst ft stf", "ft", disks, [A, B, C]);
        let bugs = bugs(&moves, &Puzzle::Tower { disks: None, from: None, to }, true);
        assert_eq!(bugs.len(), usize::from(is_blamed), "{bugs:?}");
        assert!(bugs.iter().all(|bug| bug.contains("even tower")));
    }
}

#[test]
fn a_slip_that_no_variant_makes_gets_no_cause() {
    for (disks, slip) in [(4, 9), (13, 8000)] {
        let mut moves = run("fst ft stf", "ft", disks, [A, C, B]);
        moves.remove(slip);
        let puzzle = Puzzle::Tower { disks: Some(disks), from: None, to: None };
        assert_eq!(bugs(&moves, &puzzle, false), [""; 0]);
    }
}
