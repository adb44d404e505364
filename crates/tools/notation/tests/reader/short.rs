//! Lists that are too short or too wrong to show a clear pattern.

use crate::common::{assert_solves, print, read, read_with, solution};
use hanoi_notation::Options;

/// The verdict, the number of moves and the first illegal one, for a tower of `disks`.
#[track_caller]
fn result(text: &str, disks: u32) -> (&'static str, u64, Option<u64>) {
    let options = Options { disks: Some(disks), ..Options::default() };
    let judgement = read_with(text, &options).expect(text).1.judgement;
    (judgement.verdict.name(), judgement.moves, judgement.first_error.map(|foul| foul.number))
}

#[test]
fn a_single_move_is_told_from_its_title_and_its_total() {
    for text in
        ["Moving 1 disks from A to C\nA -> C", "Move disk 1 from oak to ash\nDone in 1 move"]
    {
        assert_solves(text, 1);
    }
}

#[test]
fn a_counter_is_no_peg() {
    let template = "Move top disk from $f to $t using $v (move $k)\n";
    assert_solves(print(template, ["1", "2", "3"], &solution(2)), 2);
    assert_eq!(result("[1] (T2, T3)\n[2] (T1, T3)\n[3] (T1, T3)", 2), ("illegal", 3, Some(2)));
}

#[test]
fn two_moves_keep_their_disks() {
    for text in
        ["Step 1: Disc 1 lands on 2\nStep 2: Disc 2 lands on 3", "disk 1: A > B\ndisk 2: A > C"]
    {
        let (steps, _) = read_with(text, &Options::default()).unwrap();
        assert_eq!(steps.iter().map(|step| step.disk).collect::<Vec<_>>(), [Some(1), Some(2)]);
    }
}

#[test]
fn a_shared_ending_is_taken_off_only_where_a_space_is_missing() {
    let text =
        "It hops from left to middle!\nMove 2 from left to right\nIt hops from right to middle!";
    assert_eq!(result(text, 2), ("illegal", 3, Some(3)));
    assert_solves(print("von $fnach $t\n", ["A", "B", "C"], &solution(3)), 3);
}

#[test]
fn the_peg_after_using_is_no_destination() {
    let text = "Move from A to C using B\n".to_string() + &"Move from B to C using A\n".repeat(3);
    assert_eq!(result(&text, 2), ("illegal", 4, Some(2)));
}

#[test]
fn two_wordings_may_follow_a_prompt_or_repeat_one_move() {
    let text = "n = Move disk 1 from a to b\nMueve el disco 2 de a a c\nMove disk 1 from b to c";
    assert_solves(text, 2);
    let text =
        "Move disk 1 from S to D\nLege Scheibe 2 von Stab S auf Stab D\nMove disk 1 from S to D";
    assert_eq!(result(text, 2), ("illegal", 3, Some(2)));
}

#[test]
fn a_counter_may_have_an_arrow() {
    assert_solves(print("Move #$k -> $d $f $t\n", ["1", "2", "3"], &solution(3)), 3);
}

#[test]
fn a_wrong_list_is_not_read_from_each_destination_to_the_next_source() {
    let mut moves = solution(6);
    moves[1].to = moves[1].from;
    for template in ["Lift disc $d off $f\nDrop it on $t\n", "[$d, $f, $t], ", "von $f nach $t; "] {
        assert_eq!(result(&print(template, ["A", "B", "C"], &moves), 6), ("illegal", 63, Some(2)));
    }
}

#[test]
fn what_follows_each_move_may_differ_in_length() {
    assert_solves("A to B  step 1  step 2\nA to C  step 2\nB to C  step 3  step 2", 2);
}

#[test]
fn usual_names_are_preferred_to_a_nearer_letter() {
    let text = r#"{"dst": "c", "n": 1, "src": "a"}"#;
    let (_, checked) = crate::common::read_with(text, &Default::default()).unwrap();
    assert_eq!(checked.reading.pegs(), ["a", "b", "c"]);
}

#[test]
fn a_wrong_list_does_not_pass_by_being_read_in_part() {
    let line = |step: &hanoi_core::Move| {
        let base = "Move disk 1 from $f to $t\n";
        let wording =
            if step.disk == 1 { base } else { "Siirrä levy $d tangosta $f tankoon $t\n" };
        print(wording, ["1", "2", "3"], &[*step])
    };
    let lacks_first: String = solution(4)[1..].iter().map(line).collect();
    for text in [&lacks_first, "2 -> 1 | 3 -> 2 | 2 -> 1 | 1 -> 3 | 2 -> 1 | 3 -> 2 | 2 -> 1 | "] {
        assert!(!read(text).is_ok_and(|checked| checked.judgement.verdict.is_solved()), "{text}");
    }
}
