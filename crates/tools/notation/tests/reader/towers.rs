//! Lists that give only the towers.

use crate::common::{LETTERS, assert_solves, print, read, read_with, solution};
use hanoi_core::{Peg, Towers};
use hanoi_notation::{Error, MoveList, Options};
use hanoi_referee::Verdict;

fn verdict(text: &str) -> (Verdict, u32) {
    let judgement = read(text).unwrap().judgement;
    (judgement.verdict, judgement.disks())
}

#[test]
fn three_lists_in_brackets_are_read_however_they_are_laid_out() {
    for template in [
        "$s\n",
        "Step $k: [$a, $b, $c]\n",
        "[$a, $b, $c], ",
        "$a\n$b\n$c\n\n",
        "left: $a\nmiddle: $b\nright: $c\n--\n",
        "{'C': $c, 'A': $a, 'B': $b}\n",
    ] {
        for disks in [2, 3, 4, 9] {
            let steps = print(template, LETTERS, &solution(disks));
            let checked = assert_solves(format!("Towers of Hanoi\n{steps}"), disks);
            assert!(checked.explain().contains("read from the towers"), "{template}");
        }
    }
}

#[test]
fn the_top_may_come_first_and_the_start_and_end_may_be_shown_again() {
    assert_solves("[1, 2]\n[]\n[]\n\n[2]\n[1]\n[]\n\n[]\n[1]\n[2]\n\n[]\n[]\n[1, 2]\n", 2);
    assert_solves("[5] [] []\n[5] [] []\n[] [] [5]\n[] [] [5]", 1);
    assert_solves("Hanoi from A to C\n[1, 0] [] []\n[1] [0] []\n[] [0] [1]\n[] [] [1, 0]", 2);
}

#[test]
fn the_towers_give_the_size_and_are_judged_like_any_moves() {
    assert_eq!(verdict("[2, 1] [] []\n[2] [] [1]"), (Verdict::Unfinished, 2));
    assert_eq!(verdict("[2, 1] [] []\n[2] [] [1]\n[] [] [2, 1]"), (Verdict::Illegal, 2));
}

#[test]
fn a_step_that_is_not_one_move_is_refused() {
    for last in ["[] [2] [1]", "[2] [] []", "[2] [1] [1]", "[2] [1]"] {
        let result = read(format!("[2, 1] [] []\n[2] [1] []\n{last}"));
        assert!(matches!(result, Err(Error::BadTowers { line: 3, .. })), "{last}: {result:?}");
    }
}

#[test]
fn a_move_in_words_among_the_towers_is_not_skipped() {
    let text = print("$s\n", LETTERS, &solution(3)) + "now C -> B";
    assert!(matches!(read(text), Err(Error::Lookalike { line: 8, .. })));
}

#[test]
fn a_given_position_is_the_start() {
    let start = Some(Towers::from_position(&[Peg::C, Peg::A]));
    let checked = read_with("[1] [] [2]\n[] [] [2, 1]", &Options { start, ..Options::default() });
    assert_eq!(checked.unwrap().1.judgement.verdict, Verdict::Optimal);
}

#[test]
fn one_step_is_read_like_a_longer_run() {
    let longer = assert_solves(print("$s\n", LETTERS, &solution(4)), 4).reading;
    let list = MoveList::open(&b"[] [] [1]"[..], &Options::default(), Some(&longer)).unwrap();
    assert_eq!(list.map(|step| (step.from, step.to)).collect::<Vec<_>>(), [(Peg::A, Peg::C)]);
}

#[test]
fn other_drawings_are_refused_as_what_they_are() {
    let drawn = |draw: fn([&[u32]; 3]) -> String| {
        let mut towers = Towers::new(3, Peg::A);
        let after = |step| {
            towers.apply(step).unwrap();
            draw(Peg::ALL.map(|peg| towers.on(peg)))
        };
        solution(3).into_iter().map(after).collect::<String>()
    };
    fn grid(pegs: [&[u32]; 3], cell: fn(Option<&u32>) -> String) -> String {
        let row = |level| pegs.map(|disks| cell(disks.get(level))).join("  ") + "\n";
        [2, 1, 0].map(row).concat() + "\n"
    }
    fn listed(disks: &[u32]) -> String {
        disks.iter().map(|disk| format!(" {disk}")).collect()
    }
    for text in [
        drawn(|pegs| grid(pegs, |disk| disk.map_or(".".into(), u32::to_string))),
        drawn(|pegs| grid(pegs, |disk| disk.unwrap_or(&0).to_string())),
        drawn(|pegs| grid(pegs, |disk| disk.map_or("|".into(), |&disk| "#".repeat(disk as usize)))),
        drawn(|pegs| pegs.map(listed).join(" |") + "\n"),
        drawn(|[a, b, c]| format!("A:{}\nB:{}\nC:{}\n", listed(a), listed(b), listed(c))),
    ] {
        assert!(matches!(read(&text), Err(Error::OnlyTowers)), "{text}{:?}", read(&text));
    }
}
