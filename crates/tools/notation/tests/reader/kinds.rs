//! The kinds of list that programs print.

use crate::common::{DIGITS, LETTERS, assert_solves, print, read, read_with, solution};
use hanoi_core::Move;
use hanoi_core::Peg::{A, B, C};
use hanoi_notation::Options;
use hanoi_referee::Verdict;

const FROM_ZERO: [&str; 3] = ["0", "1", "2"];
const PLACES: [&str; 3] = ["left", "centre", "right"];

const KINDS: &[(&str, [&str; 3])] = &[
    // Sentences.
    ("Slide disc $d from pole $f to pole $t.\n", LETTERS),
    ("Slide disc $d from pole $f to pole $t.\n", DIGITS),
    ("shift a disc from $f to $t\n", ["a", "b", "c"]),
    ("Pick a disc off the $f pole and leave it on the $t pole\n", PLACES),
    ("Move disk $d from $f to $t\n", ["S", "A", "D"]),
    ("Move disk $d from $f to $t\n", ["source", "helper", "destination"]),
    ("Disc $d from $f to $t\n", ["P1", "P2", "P3"]),
    ("$f => $t\n", ["Oak Pole", "Elm Pole", "Ash Pole"]),
    ("Disc$dfrom$fto$t\n", LETTERS),
    ("Disc $d to $f ==> $t\n", LETTERS),
    ("Slide 1 disc from $f to $t\n", DIGITS),
    ("Pasa la ficha $d de $f a $t\n", LETTERS),
    ("Mover disco $d de $f a $t\n", ["a", "b", "c"]),
    ("Move top disk from $f to $t using $v\n", DIGITS),
    ("Lege Scheibe $d von Stab $f auf Stab $t\n", DIGITS),
    ("Несём диск $d со стержня $f на стержень $t\n", DIGITS),
    ("将圆盘$d由$f座搬至$t座\n", LETTERS),
    ("$f에서 $t로 원판 $d 옮기기\n", LETTERS),
    ("$d numaralı halka $f çubuğundan $t çubuğuna\n", LETTERS),
    // Marks and bare fields.
    ("$f ⟶ $t\n", LETTERS),
    ("$f$t\n", LETTERS),
    ("$f $t\n", DIGITS),
    ("$f\t$t\n", FROM_ZERO),
    ("$d $f $t\n", DIGITS),
    ("$f $t $d\n", LETTERS),
    ("$f =[$d]=> $t\n", LETTERS),
    ("$k,$d,$f,$t\n", DIGITS),
    ("| $k | $d | $f → $t |\n", LETTERS),
    // Counters and ways to number the disks.
    ("#$k $f > $t\n", LETTERS),
    ("Go $k: disc $d, $f to $t\n", DIGITS),
    ("disc $d from $f to $t (go $k)\n", DIGITS),
    ("Move disk $z from $f to $t\n", FROM_ZERO),
    ("Move disk $r from $f to $t\n", LETTERS),
    // The destination first.
    ("$t <- $f\n", DIGITS),
    ("Drop disc $d on $t after lifting it off $f\n", LETTERS),
    ("{\"dst\": \"$t\", \"n\": $d, \"src\": \"$f\"}\n", LETTERS),
    // All on one line, or one move on several.
    ("$f→$t; ", LETTERS),
    ("$f$t ", LETTERS),
    ("($f, $t), ", DIGITS),
    ("[$d,$f,$t],", FROM_ZERO),
    ("Slide from pole $f to pole $t", DIGITS),
    ("Step { disk: $d, from: $f, to: $t }, ", LETTERS),
    ("{\n  \"disk\": $d,\n  \"from\": \"$f\",\n  \"to\": \"$t\"\n},\n", LETTERS),
    ("Lift disc $d off $f\nDrop it on $t\n\n", LETTERS),
    // With the towers.
    ("$f -> $t   $s\n", DIGITS),
    ("$s   Move disk $d from $f to $t\n", LETTERS),
    ("Slide $f to $t\n$s\n\n", DIGITS),
];

#[test]
fn each_kind_is_read_at_each_size() {
    for &(template, names) in KINDS {
        for disks in [2, 3, 4, 8] {
            assert_solves(print(template, names, &solution(disks)), disks);
        }
        // One move shows no pattern, so it may be refused.
        let only = print(template, names, &solution(1));
        if read(&only).is_ok() {
            assert_solves(only, 1);
        }
    }
}

#[test]
fn each_kind_keeps_a_wrong_move_wherever_it_is() {
    for &(template, names) in KINDS {
        for (place, disk, from, to) in [(0, 1, A, C), (3, 3, A, A), (3, 3, A, B), (7, 1, A, C)] {
            let mut moves = solution(3);
            moves.insert(place, Move { disk, from, to });
            let text = print(template, names, &moves);
            let options = Options { disks: Some(3), ..Options::default() };
            let judgement = read_with(&text, &options).expect(&text).1.judgement;
            assert_eq!((judgement.verdict, judgement.moves), (Verdict::Illegal, 8), "{text}");
        }
    }
}

#[test]
fn titles_prompts_and_totals_are_skipped() {
    for (above, below, skipped) in [
        ("Discs, please: ", "", 0),
        ("Discs, please: 3\n\n", "\n\nThat took 7 moves\nBye\n", 3),
        ("7\n", "None\n", 2),
        ("Shifting 3 discs from A to C\n", "Shifted 3 discs from A to C\n", 2),
        ("Pegs: A B C\nEach line reads: from -> to\n", "Move count: 7", 3),
        ("   Compiling hanoi v0.1.0\n     Running `target/debug/hanoi`\n", "", 2),
        ("---\nsource: tests/output.rs\nexpression: output\n---\n", "", 4),
    ] {
        for template in ["Move disk $d from $f to $t\n", "$f -> $t\n", "$f $t\n"] {
            let text = format!("{above}{}{below}", print(template, LETTERS, &solution(3)));
            assert_eq!(assert_solves(&text, 3).reading.skipped_lines(), skipped, "{text}");
        }
    }
}

#[test]
fn letters_that_never_change_are_not_taken_for_pegs() {
    assert_solves(print("p à q: $f $t\n", DIGITS, &solution(3)), 3);
}

#[test]
fn a_long_preamble_is_skipped() {
    let warnings = "warning: this variable is never used, so remove it\n".repeat(500);
    assert_eq!(
        assert_solves(warnings + &crate::common::sentences(3), 3).reading.skipped_lines(),
        500
    );
}

#[test]
fn a_base_case_may_have_its_own_words() {
    for (base, other) in [
        ("The little disc 1 hops from $f to $t!\n", "Slide disc $d from $f to $t\n"),
        ("Move disk 1 from $f to $t\n", "$f => $t\n"),
    ] {
        for disks in [2, 3, 9] {
            let line =
                |step: &Move| print(if step.disk == 1 { base } else { other }, LETTERS, &[*step]);
            assert_solves(solution(disks).iter().map(line).collect::<String>(), disks);
        }
    }
}

#[test]
fn a_disk_number_is_checked_in_either_wording() {
    let text =
        "Tiny disc 1 hops from A to B\nSlide disc 3 from A to C\nTiny disc 1 hops from B to C\n";
    assert_eq!(read(text).unwrap().judgement.first_error.unwrap().number, 2);
}

#[test]
fn destinations_alone_are_enough() {
    for (template, names) in
        [("Disc $d lands on $t\n", LETTERS), ("Move disk $d to peg $t\n", DIGITS)]
    {
        for disks in [1, 2, 3, 9] {
            assert_solves(print(template, names, &solution(disks)), disks);
        }
    }
}

#[test]
fn a_wrong_source_is_not_dropped_in_favour_of_the_destinations() {
    let text = print("Move disk $d from A to $t\n", LETTERS, &solution(3));
    assert_eq!(read(text).unwrap().judgement.first_error.unwrap().number, 3);
}

#[test]
fn a_heading_can_put_the_destination_first() {
    let text = format!("disk,to,from\n{}", print("$d,$t,$f\n", LETTERS, &solution(3)));
    assert!(assert_solves(text, 3).explain().contains("destination first"));
}

#[test]
fn a_counter_may_gain_separators() {
    let line = |(number, step): (u32, &Move)| {
        let number = hanoi_text::with_commas(number);
        format!("{number}: {}", print("$f -> $t\n", LETTERS, &[*step]))
    };
    assert_solves((1..).zip(&solution(11)).map(line).collect::<String>(), 11);
}

#[test]
fn the_reading_marks_what_was_inferred_and_what_was_ignored() {
    let describe = |template: &str| read(print(template, LETTERS, &solution(3))).unwrap().explain();
    assert!(describe("$f $t\n").contains("3 disks (inferred) starting on A (inferred)"));
    assert!(describe("disc $k: $f to $t\n").contains("A number that counts up is not a disk's"));
    assert!(describe("disc 1: $f to $t\n").contains("A number that never changes is not a disk's"));
    assert!(describe("disc $z: $f to $t\n").contains("calls its smallest disk 0"));
    assert!(describe("disc $r: $f to $t\n").contains("calls its smallest disk 3"));
}

#[test]
fn a_title_that_names_the_whole_journey_is_not_a_move() {
    for disks in [2, 3, 4, 8] {
        for (title, template) in [
            (format!("Solving for {disks} disks: A -> C"), "$f -> $t\n"),
            (format!("n = {disks}: A -> C"), "$f -> $t\n"),
            ("Hanoi from A to C using B".into(), "Take disk $d from $f\nPut disk $d on $t\n"),
        ] {
            assert_solves(
                format!("{title}\n{}", print(template, LETTERS, &solution(disks))),
                disks,
            );
        }
    }
}

#[test]
fn headings_and_legends_are_skipped() {
    for (heading, template) in [
        ("step;disk;from;to", "$k;$d;$f;$t\n"),
        ("origen -> destino", "$f -> $t\n"),
        ("From To", "$f $t\n"),
        ("Move disk N from X to Y", "Move disk $d from $f to $t\n"),
    ] {
        let text =
            format!("{heading}\n{}All done\nTotal -> 7", print(template, LETTERS, &solution(3)));
        assert_eq!(assert_solves(text, 3).reading.skipped_lines(), 3);
    }
}

#[test]
fn a_first_move_may_be_alone_on_its_line_when_the_rest_share_theirs() {
    assert_solves(print("[$f, $t], ", LETTERS, &solution(4)).replacen("], ", "],\n", 1), 4);
}

#[test]
fn one_move_over_and_over_is_read_after_a_prompt() {
    let judgement = read(format!("Disks: {}Total: 7", "1 3\n".repeat(7))).unwrap().judgement;
    assert_eq!((judgement.verdict, judgement.moves), (Verdict::Illegal, 7));
}
