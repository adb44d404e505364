//! What may be skipped, and what a refusal calls the rest.

use crate::common::{DIGITS, LETTERS, assert_solves, print, read, sentences, solution};
use hanoi_notation::Error;
use hanoi_referee::Verdict;

#[track_caller]
fn assert_points_at(text: &str, expected: u64) {
    let line = match read(text) {
        Err(Error::Lookalike { line, .. } | Error::BadMove { line, .. }) => Some(line),
        Err(error) => panic!("{error}"),
        Ok(checked) => checked.judgement.first_error.and_then(|foul| foul.step.line),
    };
    assert_eq!(line, Some(expected), "{}", &text[..text.len().min(400)]);
}

#[test]
fn a_move_in_other_words_is_no_title() {
    for extra in ["now A -> B", "A C", "Move disk 3 from A to C (step 0)", "Disk 1 goes to B"] {
        assert_points_at(&format!("{}Done\n{extra}", print("$f > $t\n", LETTERS, &solution(3))), 9);
    }
    assert_points_at(&format!("Move disk 3 from A to B (step 0)\n{}", sentences(3)), 1);
}

#[test]
fn a_disk_number_does_not_make_a_move_a_legend_or_a_journey() {
    let list = print("Move disk $d from $f to $t\n", DIGITS, &solution(3));
    for extra in ["1: 3 => 3", "2 =[1]=> 3", r#"{"dst": "1", "n": 2, "src": "3"}"#] {
        assert_points_at(&format!("{extra}\n{list}"), 1);
    }
}

#[test]
fn the_calls_for_no_disks_are_no_base_case() {
    let text = print("call($f, $v, $t)\nMove disk $d from $f to $t\n", LETTERS, &solution(3));
    assert_solves(text + "call(B, C, A)", 3);
}

#[test]
fn a_legend_or_the_whole_journey_is_skipped_outside_the_list_only() {
    for title in
        ["The tower goes from A to C", "A -> B means the top disk", "A: source, B: spare, C: goal"]
    {
        assert_solves(format!("{title}\n{}{title}", sentences(3)), 3);
        assert_points_at(&sentences(3).replacen('\n', &format!("\n{title}\n"), 1), 2);
    }
}

#[test]
fn a_wrong_list_keeps_its_title() {
    let list = print("Mueve el disco $d de $t a $f\n", LETTERS, &solution(3));
    let checked = read(format!("Llevando 3 discos de A a C\n{list}")).unwrap();
    assert_eq!(checked.judgement.verdict, Verdict::Illegal);
}

#[test]
fn a_remark_about_a_taller_tower_is_skipped() {
    assert_solves(sentences(3) + "With 20 disks, the last move is from B to C.", 3);
}

#[test]
fn a_trace_is_skipped_only_if_it_comes_all_through_the_list() {
    let traced = print("call($d, $f, $t, $v)\n$f > $t\nDisk $d is on $t\n", LETTERS, &solution(3));
    assert_solves(&traced, 3);
    assert_points_at(&traced.replacen("call(3", "Go from A to B using C\ncall(3", 1), 10);
}

#[test]
fn a_move_on_a_very_long_line_is_not_lost() {
    let arrows = print("$f -> $t\n", LETTERS, &solution(3));
    for length in [3_000, 140_000] {
        let (noise, spaces) = ("x ".repeat(length), " ".repeat(length));
        for extra in [format!("{noise}B -> A"), format!("B{spaces}-> A"), format!("B {noise} A")] {
            assert_points_at(&format!("{arrows}{extra}\n"), 8);
        }
    }
}

#[test]
fn a_prompt_may_join_the_first_word() {
    assert_solves(format!("size{}", print("slide $d from $f to $t\n", DIGITS, &solution(3))), 3);
}

#[test]
fn a_second_list_is_named_as_one() {
    let mut wrong = solution(3);
    wrong.swap(0, 1);
    let words = print("Move disk $d from peg $f to peg $t\n", DIGITS, &solution(3));
    for (second, expected) in [
        (print("($d, $f, $t), ", DIGITS, &wrong), true),
        (print("$f => $t\n", DIGITS, &solution(3)), false),
        (print("$f => $t\n", LETTERS, &wrong), false),
        (words.clone(), false),
    ] {
        let result = read(format!("{words}\nAgain:\n{second}"));
        let is_named =
            matches!(result, Err(Error::SeveralLists { line: 10, differ }) if differ == expected);
        assert!(is_named, "{second}{result:?}");
    }
}

#[test]
fn a_list_for_each_size_is_several_lists_but_a_list_in_stages_is_one() {
    let sizes = [1, 2, 3].map(|disks| format!("n = {disks}\n{}", sentences(disks))).concat();
    assert!(matches!(read(sizes), Err(Error::SeveralLists { line: 4, .. })));
    assert_solves(
        sentences(3).replace("Move disk 3 from A to C", "\nMove disk 3 from A to C\n"),
        3,
    );
}

#[test]
fn a_missing_destination_is_named() {
    for template in ["$k,$d,$f,\n", "Move disk $d from $f to \n", "| $d | $f | |\n"] {
        let result = read(format!("Results\n{}", print(template, LETTERS, &solution(3))));
        assert!(matches!(result, Err(Error::NoDestination { line: 2, .. })), "{result:?}");
    }
}

#[test]
fn a_reading_that_could_be_another_is_in_doubt() {
    let arrows = print("$f -> $t\n", LETTERS, &solution(2));
    for text in [format!("Goal: A -> C\n{arrows}"), "2 1 3".into()] {
        assert!(read(&text).unwrap().reading.is_in_doubt(), "{text}");
    }
    assert!(!read(format!("Size? {arrows}")).unwrap().reading.is_in_doubt());
}
