//! Lists as they are pasted from a terminal, an editor or a report.

mod common;

use common::{DIGITS, LETTERS, assert_solves, print, read, read_with, solution};
use hanoi_core::Move;
use hanoi_core::Peg::{A, B, C};
use hanoi_notation::{Error, Options};

fn sentences(names: [&str; 3], disks: u32) -> String {
    print("Move disk $d from $f to $t\n", names, &solution(disks))
}

#[test]
fn what_only_looks_like_two_pegs_is_skipped_above_and_below() {
    for (names, line) in [
        (LETTERS, r"C:\venv\python.exe C:\work\main.py"),
        (LETTERS, "cc -c main.c && ./a.out"),
        (LETTERS, "stack A is at 0x55a1c2b2a0"),
        (LETTERS, "A monk has some gold. A disk may not be dropped."),
        (LETTERS, "Choose a, b or c: b"),
        (LETTERS, "A C B"),
        (LETTERS, "A\u{300} bientôt, c\u{327}a\u{300}"),
        (LETTERS, "First take n-1 disks from A to B"),
        (DIGITS, ">>> shift(4, 1, 3, 2)"),
        (DIGITS, "ghci> hanoi 4 1 3 2"),
        (DIGITS, r"PS C:\lab 2> .\run.ps1 -N 3"),
        (DIGITS, "Started Mar 1, 2024, 2:15:01"),
        (DIGITS, "Number of disks (from 1 to 10): 3"),
        (DIGITS, "Which peg (1, 2 or 3)? 1"),
        (DIGITS, "Try it with small sizes, such as 1, 2 or 3."),
        (DIGITS, "Türme von Hanoi, Blatt 3, Aufgabe 2"),
        (LETTERS, "Need to take 8 disk(s) from A to B"),
        (DIGITS, "Peg 3 holds [3, 2, 1]"),
        (DIGITS, "     [,1] [,2]"),
        (DIGITS, "n  moves\n1  1\n2  3\n3  7\n4  15"),
        (["0", "1", "2"], "0 errors from 0 contexts (hidden: 0 from 0)"),
        (["0", "1", "2"], "Process returned 0 (0x0)"),
        (["S", "A", "D"], "Done in 0.2 s, and 0.1 s of that in Python"),
    ] {
        for disks in [1, 4] {
            assert_solves(format!("{line}\n{}", sentences(names, disks)), disks);
            assert_solves(sentences(names, disks) + line, disks);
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
        ("Array\n", "(\n  [from] => $f\n  [to] => $t\n)\n", ""),
        ("\\begin{itemize}\n", "\\item $$f \\rightarrow $t$\n", "\\end{itemize}"),
    ] {
        for names in [LETTERS, DIGITS] {
            assert_solves(format!("{open}{}{close}", print(template, names, &solution(3))), 3);
        }
    }
}

#[test]
fn a_pause_or_an_indent_may_come_before_most_moves() {
    for before in ["Press Enter . . . ", "|  "] {
        for template in ["Move $f to $t\n", "Move disk $d: $f -> $t\n"] {
            let text = print(template, DIGITS, &solution(3));
            assert_solves(text.replace('\n', &format!("\n{before}")), 3);
        }
    }
}

#[test]
fn the_words_before_each_move_may_change() {
    let reword = |openers: &[&str], list: String| -> String {
        let lines = list.lines().zip(openers.iter().cycle());
        lines.map(|(line, opener)| format!("{opener}{line}\n")).collect()
    };
    let list = print("ring $d goes from $f to $t\n", LETTERS, &solution(4));
    assert_solves(reword(&["Now ", "And then ", "Next, "], list), 4);
    let list = print(": from $f to $t\n", LETTERS, &solution(3));
    assert_solves(reword(&["1st", "2nd", "3rd", "4th", "5th", "6th", "7th"], list), 3);
}

#[test]
fn a_peg_may_be_called_by_a_word_that_we_know() {
    for names in [
        ["FROM", "VIA", "TO"],
        ["Hanoi", "Hue", "Saigon"],
        ["01", "02", "03"],
        ["st", "tm", "go"],
        ["A - start", "B - spare", "C - end"],
    ] {
        assert_solves(print("$f --> $t\n", names, &solution(3)), 3);
    }
    assert_solves(
        print("Flip it from the $f to the $t\n", ["pan", "tray", "plate"], &solution(2)),
        2,
    );
    assert_solves(print("From $f Tower To $t Tower\n", ["Old", "Using", "New"], &solution(3)), 3);
}

#[test]
fn other_numbers_beside_a_move_are_not_its_disk_or_its_pegs() {
    assert_solves("A > B (1 1 0)\nA > C (0 1 1)\nB > C (0 0 2)", 2);
    assert_solves(print("The $d0 mm disc: $f > $t\n", LETTERS, &solution(3)), 3);
    assert_solves("A > B 33,3 %\nA > C 66,7 %\nB > C 100,0 %", 2);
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
fn a_peg_may_be_an_index_a_member_of_an_enum_or_half_of_a_pair() {
    for disks in [1, 3] {
        assert_solves(print("tower[$f] -> tower[$t]\n", DIGITS, &solution(disks)), disks);
    }
    assert_solves(print("Move(src=<Peg.$f>, dst=<Peg.$t>)\n", LETTERS, &solution(3)), 3);
    assert_solves(print("$f=$t, ", LETTERS, &solution(3)), 3);
}

#[test]
fn towers_may_be_labelled_by_their_roles() {
    assert_solves(print("source: $a\nhelper: $b\ntarget: $c\n", LETTERS, &solution(3)), 3);
}

#[test]
fn the_destination_may_come_first_in_prose_in_code_and_under_a_heading() {
    for template in ["Disk $d is on $t (it was on $f)\n", "$t.push($f.pop())\n"] {
        assert_solves(print(template, LETTERS, &solution(3)), 3);
    }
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
        print("Step: disk $d from $f to $t\n", DIGITS, &moves).replacen("Step", "Base case", 1),
        trace.to_string() + &print("Move disk $d from $f to $t\n", DIGITS, &moves),
    ] {
        let (steps, _) = read_with(&text, &Options::default()).expect(&text);
        let read: Vec<_> = steps.iter().map(|step| (step.from, step.to)).collect();
        assert_eq!(read, moves.map(|step| (step.from, step.to)), "{text}");
    }
}

#[test]
fn a_move_is_seen_though_the_list_never_names_one_of_its_pegs() {
    let only = "Move disk 1 from oak to ash\n";
    for extra in ["elm ash", "elm -> elm", "Disc 1 lands on elm", "from: elm\nto: elm"] {
        assert!(matches!(read(format!("{only}{extra}")), Err(Error::Lookalike { .. })), "{extra}");
    }
    for remark in
        ["First tower: oak", "All 1 disks are on ash", "elm: []", "Time O(2^n), space O(n)"]
    {
        assert_solves(format!("{only}{remark}"), 1);
    }
}
