//! Lists in which a title, a drawing or another column could be taken for the moves.

use crate::common::{DIGITS, LETTERS, assert_solves, print, read, read_with, solution};
use hanoi_core::Move;
use hanoi_core::Peg::{A, B, C};
use hanoi_notation::Options;

/// Asserts that `text` is read as exactly `moves`, with their disks.
#[track_caller]
fn assert_reads(text: &str, moves: &[Move]) {
    let (steps, _) = read_with(text, &Options::default()).unwrap();
    let read: Vec<_> = steps.iter().map(|step| (step.disk, step.from, step.to)).collect();
    let made: Vec<_> = moves.iter().map(|step| (Some(step.disk), step.from, step.to)).collect();
    assert_eq!(read, made, "{text}");
}

#[test]
fn destinations_start_where_the_title_or_the_towers_say() {
    let moves = "Disc 1 to A\nDisc 2 to C\nDisc 1 to C\n";
    assert_solves(moves, 2);
    assert_solves(format!("Moving 2 disks from B to C\n{moves}"), 2);
    assert_solves(format!("A: []\nB: [2, 1]\nC: []\n{moves}"), 2);
    for above in ["Moving 2 disks from A to C", "[2, 1] [] []", "C: []\nB: []\nA: [2, 1]"] {
        let checked = read(format!("{above}\n{moves}")).unwrap();
        assert_eq!(checked.judgement.verdict.name(), "illegal", "{above}");
    }
}

#[test]
fn a_title_gives_the_start_where_pegs_have_a_prefix() {
    let text = "Moving 2 disks from T1 to T3\nDisc 1 to T1\nDisc 2 to T3\nDisc 1 to T3";
    assert_eq!(read(text).unwrap().judgement.verdict.name(), "illegal");
}

#[test]
fn a_total_is_no_short_last_move_of_a_long_line() {
    let moves = solution(7);
    assert_reads(&(print("$f $t $d | ", LETTERS, &moves) + "\nTotal moves: 127\n"), &moves);
}

#[test]
fn a_disk_in_brackets_is_not_one_of_the_towers() {
    let moves = solution(4);
    assert_reads(&print("$s   $f =[$d]=> $t\n", LETTERS, &moves), &moves);
    let text = "[2] [1] []  A =[1]=> B\n[] [1] [2]  A =[2]=> C\n[] [] [2 1]  B =[1]=> C\n";
    assert_reads(text, &solution(2));
}

#[test]
fn a_list_of_the_pegs_is_no_rival_to_a_single_move() {
    assert_solves("Pegs: source, helper, destination\n(source, destination)\n", 1);
}

#[test]
fn moves_on_one_line_do_not_start_in_the_title() {
    let moves = print("Peg $f Peg $t | ", LETTERS, &solution(3));
    assert_solves(format!("Source: Peg A\nDestination: Peg C\n{moves}"), 3);
}

#[test]
fn a_number_after_to_is_a_peg_even_if_it_varies_as_disks_do() {
    let (odd, even) = (Move { disk: 1, from: C, to: B }, Move { disk: 2, from: B, to: A });
    let moves = [odd, even, odd, Move { disk: 3, from: A, to: C }, odd, even, odd];
    assert_reads(&print("move $d from $f to $t\n", DIGITS, &moves), &moves);
}

#[test]
fn the_bytes_of_a_two_byte_code_page_are_not_taken_for_pegs() {
    // In GBK, each small Russian letter is the byte A7 and one more, which looks like a Latin letter.
    let gbk = |letter: char| match letter {
        'а'..='я' => {
            vec![0xA7, (letter as u32 - 'а' as u32) as u8 + 0xD1 + u8::from(letter > 'е')]
        }
        _ => vec![letter as u8],
    };
    let text = print("кольцо $d: взять с $f, нести на $t\n", DIGITS, &solution(3));
    assert_solves(text.chars().flat_map(gbk).collect::<Vec<u8>>(), 3);
}
