//! Works out each prediction by running what its task describes, and tries ways to type one.

use std::fs;

use hanoi_classroom::{AnswerOutcome, CAPS, Fault, Folder, Judge, catalogue::Choice};
use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::{Move, Towers};

fn fault(name: &str, sheet: &str) -> Option<Fault> {
    let exercise = &Choice { only: vec![name.into()], ..Choice::default() }.exercises().unwrap()[0];
    Judge::new(CAPS).judge(exercise, sheet, &|| false).unwrap().failure().map(|it| it.fault)
}

#[track_caller]
fn assert_passes(name: &str, answers: &[(&str, &dyn ToString)]) {
    let lines = answers.iter().map(|(label, answer)| format!("{label}: {}\n", answer.to_string()));
    let sheet: String = lines.collect();
    assert_eq!(fault(name, &sheet), None, "{sheet}");
}

/// Each move of the recursive solver, with the calls that are on the stack as it is made.
fn trace(disks: u32, from: Peg, to: Peg, spare: Peg) -> Vec<(Move, Vec<String>)> {
    if disks == 0 {
        return Vec::new();
    }
    let mut moves = trace(disks - 1, from, spare, to);
    moves.push((Move { disk: disks, from, to }, Vec::new()));
    moves.extend(trace(disks - 1, spare, to, from));
    for (_, stack) in &mut moves {
        stack.insert(0, format!("solve({disks}, '{from}', '{to}', '{spare}')"));
    }
    moves
}

#[test]
fn moves() {
    let (two, five) = (trace(2, C, B, A), trace(5, C, B, A));
    let labels = ["move 1", "move 2", "move 3", "first move of five"];
    let moves: [&dyn ToString; 4] = [&two[0].0, &two[1].0, &two[2].0, &five[0].0];
    assert_passes("predict-moves", &labels.into_iter().zip(moves).collect::<Vec<_>>());
}

#[test]
fn calls() {
    let moves = trace(4, B, A, C);
    let (first, second) = (&moves[0].1, &moves[8].1);
    let answers: [(_, &dyn ToString); 3] =
        [("first call", &first[1]), ("second call", &second[1]), ("inner call", &second[2])];
    assert_passes("predict-calls", &answers);
}

#[test]
fn towers() {
    let mut towers = Towers::new(4, B);
    trace(4, B, A, C)[..10].iter().for_each(|(step, _)| towers.apply(*step).unwrap());
    let [a, b, c] = Peg::ALL.map(|peg| format!("{:?}", towers.on(peg)));
    assert_passes("predict-towers", &[("peg A", &a), ("peg B", &b), ("peg C", &c)]);
}

#[test]
fn unwinding() {
    fn echo(n: u32) -> String {
        if n == 0 { String::new() } else { format!("{n} {} {}", echo(n - 1), n * 10) }
    }
    assert_passes("predict-unwinding", &[("echo(1)", &echo(1)), ("echo(3)", &echo(3))]);
}

#[test]
fn stack() {
    let (_, stack) = &trace(4, A, C, B)[5];
    let [.., caller, newest] = &stack[..] else { panic!() };
    assert_passes(
        "predict-stack",
        &[("calls on the stack", &stack.len()), ("newest call", newest), ("its caller", caller)],
    );
}

#[test]
fn counts() {
    fn calls(disks: u32) -> u32 {
        if disks == 1 { 1 } else { 1 + calls(disks - 1) + calls(disks - 1) }
    }
    let moves = trace(6, A, C, B);
    let depth = moves.iter().map(|(_, stack)| stack.len()).max().unwrap();
    assert_passes(
        "predict-counts",
        &[("moves", &moves.len()), ("calls", &calls(6)), ("depth", &depth)],
    );
}

#[test]
fn wrapping() {
    let doubling = |disks| (0..disks).fold(0u8, |moves, _| moves.wrapping_mul(2).wrapping_add(1));
    let shifting = |disks| 1u8.wrapping_shl(disks).wrapping_sub(1);
    assert_passes(
        "predict-wrapping",
        &[
            ("by_doubling(8)", &doubling(8)),
            ("by_doubling(10)", &doubling(10)),
            ("by_shifting(8)", &shifting(8)),
            ("by_shifting(10)", &shifting(10)),
        ],
    );
}

#[test]
fn an_answer_may_be_typed_in_many_ways() {
    for sheet in [
        "My answers\n\nDEPTH = 6\nMoves:63 moves.\n  calls :\t63  # the same!\n",
        "moves: ? 63\ncalls: ?\n63\ndepth:\n\n6",
        "- moves: `63`\n- calls: \"63\"\n- **depth**: 6\ndepth: ?\n",
        "1. moves: 63\n2) calls: 63\n3. depth: 6",
    ] {
        assert_eq!(fault("predict-counts", sheet), None, "{sheet}");
    }
    assert_eq!(fault("predict-towers", "peg A: 41\npeg B: disk 2\npeg C: 3"), None);
    assert_eq!(fault("predict-unwinding", "echo(1):\n1\n10\necho(3): 3,2,1,10,20,30"), None);
    let sheet = "move 1: 1 C→A\nmove 2: 2cb\nmove 3: 1, A->B\nfirst move of five: 1-C-B";
    assert_eq!(fault("predict-moves", sheet), None);
}

#[test]
fn near_misses_and_hedged_bets_fail() {
    for (depth, wanted) in [
        ("-6", Fault::Different),
        ("6.5", Fault::Different),
        ("6 or 7", Fault::Unusable),
        ("6\ndepth: 7", Fault::Unusable),
        ("?", Fault::Unfinished),
    ] {
        let sheet = format!("moves: 63\ncalls: 63\ndepth: {depth}");
        assert_eq!(fault("predict-counts", &sheet), Some(wanted), "{depth}");
    }
    assert_eq!(fault("predict-counts", "moves: 6 3\ncalls: 6,3\ndepth: 6"), Some(Fault::Different));
}

const WRONG: Option<Fault> = Some(Fault::Different);
const UNREAD: Option<Fault> = Some(Fault::Unusable);

/// The verdict on `answer` to a lecturer's one question.
fn verdict(expect: &str, answer: &str) -> AnswerOutcome {
    verdict_on("leaves", expect, format!("leaves: {answer}"))
}

fn verdict_on(label: &str, expect: &str, sheet: impl AsRef<[u8]>) -> AnswerOutcome {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("own");
    let manifest = format!(
        "kind = 'predict'\nlesson = 1\nhints = ['a', 'b', 'c']\n\
         practice = [{{ input = '{label}', expect = '{expect}' }}]"
    );
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("exercise.toml"), manifest).unwrap();
    for file in ["task.md", "starter.txt", "solution.txt"] {
        fs::write(folder.join(file), "").unwrap();
    }
    let exercise = Folder::Own(folder).load(crate::RUST).unwrap();
    Judge::new(CAPS).judge(&exercise, &hanoi_text::decode(sheet.as_ref()), &|| false).unwrap()
}

#[track_caller]
fn assert_all(expect: &str, wanted: Option<Fault>, answers: &[&str]) {
    for answer in answers {
        let fault = verdict(expect, answer).failure().map(|it| it.fault);
        assert_eq!(fault, wanted, "{answer:?} for {expect:?}");
    }
}

#[test]
fn symbols_count() {
    assert_all(
        "2^n - 1",
        None,
        &["2^N-1", "2**n - 1", "2ⁿ − 1", "T(n) = 2^n - 1", "`2^n - 1` moves."],
    );
    assert_all("2^n - 1", WRONG, &["2n + 1", "2^(n-1)", "2^n + 1", "2n - 1", "2 n 1"]);
    assert_all("2n + 1", None, &["2 * n + 1"]);
    assert_all("n", WRONG, &["n!", "-n"]);
    assert_all("a < b", WRONG, &["a > b", "a <= b", "a b"]);
    assert_all("1/2", WRONG, &["1 2", "1*2", "12"]);
    assert_all("true", None, &["True.", "**true**", "true!"]);
    assert_all("true", WRONG, &["false", "!true", "not true"]);
    assert_all("1.5", None, &["1.50"]);
    assert_all("1.5", WRONG, &["15", "1 5", "-1.5"]);
}

#[test]
fn direction_counts() {
    let right =
        ["Move disk 1 to A from C", "1 A<-C", "Move the disk 1 from C to A", "C to A, disk one"];
    assert_all("1 C A", None, &right);
    assert_all("1 C A", WRONG, &["Move disk 1 to C from A", "1 C<-A", "1 C ← A", "1 C from A"]);
    assert_all("1 C A", UNREAD, &["1 to C to A", "1 A<->C", "C A", "1 C A or B", "not 1 C A"]);
    let right =
        ["disks=2, from=C, spare=A, to=B", "2 from C via A to B", "2 C to B with A as spare"];
    assert_all("2 C B A", None, &right);
    assert_all("2 C B A", WRONG, &["disks=2, from=C, spare=B, to=A", "2 from C via B to A"]);
    assert_all("1 A B, 2 A C", None, &["disk 1 to B from A, then disk 2 from A to C"]);
    assert_all("1 A B, 2 A C", WRONG, &["1 to A from B, 2 A C"]);
    assert_all("B", None, &["peg b", "to B"]);
}

#[test]
fn numbers_in_their_ordinary_forms() {
    assert_all(
        "6",
        None,
        &["6 frames", "6 levels deep", "Six", "6 leaves", "6 calls on the stack"],
    );
    assert_all("63", None, &["2^6 - 1 = 63", "63 = 2^6 - 1", "sixty-three", "63 moves in all"]);
    assert_all("255", None, &["255u8", "255_u8", "0xFF", "0b1111_1111"]);
    assert_all("1023", None, &["1,023", "1_023"]);
    assert_all("6", WRONG, &["7 frames", "seven", "2 * 3 = 7", "6 7", "none"]);
    assert_all("6", UNREAD, &["half a dozen", "not 6", "2 * 3", "6 = 7", ">= 6", "6 hundred"]);
    assert_all("4 1", UNREAD, &["4 on 1", "4 - 1", "4^1"]);
}

#[test]
fn what_cannot_be_read_is_not_called_wrong() {
    for (expect, form) in [("6", "just the number"), ("1 C A", "`4 A B`"), ("2 C B A", "`9 A C B`")]
    {
        let said = verdict(expect, "the usual").failure().unwrap().feedback();
        assert!(said.contains("could not be read") && said.contains(form), "{said}");
    }
}

#[test]
fn an_answer_may_run_over_several_lines() {
    let sheet = |last: &str| format!("echo(1): 1\n10\n\necho(3): 3\n2\n1\n{last}");
    assert_eq!(fault("predict-unwinding", &sheet("10\n20\n30")), None);
    assert_eq!(fault("predict-unwinding", &sheet("30\n20\n10")), WRONG);
    assert_all("2 C B A", None, &["2\nC\nB\nA", "disks 2,\nsource C, spare A,\ntarget B"]);
}

#[test]
fn a_right_answer_with_its_working_is_never_called_wrong() {
    let workings = [
        "3 (4:1 3:3 2:2)",
        "3 [4, 3, 2]",
        "3 calls: 4 3 2",
        "4, 3, 2 -> 3",
        "4\n4 - 1 = 3",
        "5\nminus the 2 that returned",
        "\n1\n2\n3",
        "\n2 + 1 = 3",
    ];
    assert_all("3", UNREAD, &workings);
    assert_all("3", None, &["3 # 4:1 3:3 2:2", "3\nbecause: 4, 3, 2"]);
    assert_all("2^n - 1", UNREAD, &["2^n - 1 (by induction)", "2 * 2^(n-1) - 1\n= 2^n - 1"]);
    assert_all("1 A B, 2 A C", UNREAD, &["1 A B, 2 A C (then 1 B C)"]);
    assert_all("3", WRONG, &["4 (4 2)", "4"]);
}

#[test]
fn names_in_place_of_values_get_a_request_for_the_values() {
    let said = verdict("3 B C A", "disks - 1, from, spare, to").failure().unwrap().feedback();
    assert!(said.contains("the value of each argument") && !said.contains("`from`"), "{said}");
}

#[test]
fn an_answer_is_all_its_lines_but_for_remarks() {
    assert_eq!(fault("predict-unwinding", "echo(1): 1 10\n5\necho(3): 3 2 1 10 20 30"), UNREAD);
    assert_eq!(fault("predict-towers", "peg A: 4 1\npeg B: 2\npeg C: 3\n  2"), UNREAD);
    assert_all("1 A C", UNREAD, &["1 A C\nB"]);
    assert_all("yes", UNREAD, &["yes\nno"]);
    assert_all("3", None, &["3\n\nThank you"]);
}

#[test]
fn a_huge_answer_is_refused() {
    assert_all("3", UNREAD, &[&"leaves: 3 (".repeat(20_000)]);
}

#[test]
fn in_an_old_code_page_plain_answers_keep_their_verdicts_and_others_get_none() {
    let fault =
        |expect, sheet: &[u8]| verdict_on("durée", expect, sheet).failure().map(|it| it.fault);
    assert_eq!(fault("7", b"DUR\xc9E: 7"), None);
    assert_eq!(fault("7", b"dur\xe9e: 8 # \xe0 peu pr\xe8s"), WRONG);
    assert_eq!(fault("carré", b"dur\xe9e: carr\xe9"), Some(Fault::NotGraded));
    assert_eq!(fault("n", b"dur\xe9e: n\xb2"), Some(Fault::NotGraded));
    let failure = verdict_on("word", "да", b"word: \xe4\xe0").failure().cloned().unwrap();
    assert!(failure.is_withheld() && failure.feedback().contains("as UTF-8"));
}
