//! Lists as they are pasted from a terminal, an editor or a report.

use crate::common::{DIGITS, LETTERS, assert_solves, print, read_with, solution};
use hanoi_core::Move;
use hanoi_core::Peg::{A, B, C};
use hanoi_notation::Options;

fn sentences(names: [&str; 3], disks: u32) -> String {
    print("Move disk $d from $f to $t\n", names, &solution(disks))
}

#[test]
fn what_only_looks_like_two_pegs_is_skipped_above_and_below() {
    for (names, line) in [
        (LETTERS, r"C:\venv\python.exe C:\work\main.py"),
        (LETTERS, "cc -c main.c && ./a.out"),
        (LETTERS, "A C B"),
        (LETTERS, "A\u{300} bientôt, c\u{327}a\u{300}"),
        (LETTERS, "First take n-1 disks from A to B"),
        (DIGITS, ">>> shift(4, 1, 3, 2)"),
        (DIGITS, r"PS C:\lab 2> .\run.ps1 -N 3"),
        (DIGITS, "Started Mar 1, 2024, 2:15:01"),
        (DIGITS, "Number of disks (from 1 to 10): 3"),
        (DIGITS, "Try it with small sizes, such as 1, 2 or 3."),
        (DIGITS, "Türme von Hanoi, Blatt 3, Aufgabe 2"),
        (DIGITS, "Peg 3 holds [3, 2, 1]"),
        (DIGITS, "     [,1] [,2]"),
        (["0", "1", "2"], "0 errors from 0 contexts (hidden: 0 from 0)"),
        (["0", "1", "2"], "Process returned 0 (0x0)"),
        (["S", "A", "D"], "Done in 0.2 s, and 0.1 s of that in Python"),
    ] {
        for text in [format!("{line}\n{}", sentences(names, 4)), sentences(names, 4) + line] {
            assert_solves(text, 4);
        }
    }
}

#[test]
fn a_language_may_print_the_whole_list_in_its_own_way() {
    for (open, template, close) in [
        ("moves = [", "($f, $t),\n ", "]"),
        ("(", "($f . $t) ", ")"),
        (";Value: (", "($f $t) ", ")"),
        ("[", "{$d $f $t} ", "]"),
        ("\\begin{itemize}\n", "\\item $$f \\rightarrow $t$\n", "\\end{itemize}"),
    ] {
        for names in [LETTERS, DIGITS] {
            assert_solves(format!("{open}{}{close}", print(template, names, &solution(3))), 3);
        }
    }
}

#[test]
fn other_numbers_beside_a_move_are_not_its_disk_or_its_pegs() {
    assert_solves("A > B (1 1 0)\nA > C (0 1 1)\nB > C (0 0 2)", 2);
    assert_solves(print("The $d0 mm disc: $f > $t\n", LETTERS, &solution(3)), 3);
    assert_solves("9:01:02 ready\n9:02:01 go 1 to 2\n9:02:02 go 1 to 3\n9:02:03 go 2 to 3", 2);
    assert_solves(print("$d. halka $f. direkten $t. direğe\n", DIGITS, &solution(3)), 3);
}

#[test]
fn a_number_after_the_word_disk_may_be_a_peg() {
    assert_solves(print("Move disc $f to $t\n", DIGITS, &solution(3)), 3);
    assert_solves(print("Move disc $d to $t\n", DIGITS, &solution(3)), 3);
}

#[test]
fn each_line_of_moves_may_have_a_label() {
    let [one, other] =
        [&solution(4)[..8], &solution(4)[8..]].map(|half| print(" $f>$t", LETTERS, half));
    assert_solves(format!("0:{one}\n8:{other}"), 4);
}

#[test]
fn a_peg_may_be_an_index_or_a_member_of_an_enum() {
    assert_solves(print("tower[$f] -> tower[$t]\n", DIGITS, &solution(3)), 3);
    assert_solves(print("Move(src=<Peg.$f>, dst=<Peg.$t>)\n", LETTERS, &solution(3)), 3);
}

#[test]
fn towers_may_be_labelled_by_their_roles() {
    assert_solves(print("source: $a\nhelper: $b\ntarget: $c\n", LETTERS, &solution(3)), 3);
}

#[test]
fn the_destination_may_come_first_in_prose_and_under_a_heading() {
    assert_solves(print("Disk $d is on $t (it was on $f)\n", LETTERS, &solution(3)), 3);
    let rows = print("| $t | $f | $d | $k |\n", LETTERS, &solution(3));
    assert_solves(format!("| To | From | Disk | Move |\n|---|---|---:|---:|\n{rows}"), 3);
}

#[test]
fn a_command_does_not_make_the_first_words_of_the_moves_into_pegs() {
    let list = print("将圆盘$d从$f移到$t\n", ["S", "A", "D"], &solution(3));
    assert_solves(format!("$ cc hanoi.c\n{list}"), 3);
}

#[test]
fn a_linked_list_is_a_drawing() {
    let text = print("Move disk $d from $f to $t\n$t: $d -> NULL\n", LETTERS, &solution(1));
    assert_solves(text, 1);
}

#[test]
fn a_title_that_ends_like_a_move_is_no_prompt() {
    assert_solves(
        format!("von A über B nach C\n{}", print("$f nach $t\n", LETTERS, &solution(3))),
        3,
    );
}

#[test]
fn a_list_with_no_second_call_is_read_though_its_source_never_changes() {
    let moves = [(1, C), (2, B), (3, C)].map(|(disk, to)| Move { disk, from: A, to });
    let trace = "enter n=3 from=1 to=3\nenter n=2 from=1 to=2\nenter n=1 from=1 to=3\n";
    for text in [
        print("Přesuň disk $d z věže $f na věž $t\n", DIGITS, &moves),
        print("Disk $d from Source $f to Target $t\n", DIGITS, &moves),
        trace.to_string() + &print("Move disk $d from $f to $t\n", DIGITS, &moves),
    ] {
        let (steps, _) = read_with(&text, &Options::default()).expect(&text);
        let read: Vec<_> = steps.iter().map(|step| (step.from, step.to)).collect();
        assert_eq!(read, moves.map(|step| (step.from, step.to)), "{text}");
    }
}
