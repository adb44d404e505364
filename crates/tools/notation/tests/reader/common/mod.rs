//! Prints move lists as other people's programs do.

pub mod generator;
pub mod phrases;

use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::{Move, Towers};
use hanoi_notation::{Error, MoveList, Options, Reading};
use hanoi_referee::{Judgement, Step, judge};

pub const LETTERS: [&str; 3] = ["A", "B", "C"];
pub const DIGITS: [&str; 3] = ["1", "2", "3"];

pub fn solution(disks: u32) -> Vec<Move> {
    fn solve(disk: u32, from: Peg, to: Peg, spare: Peg) -> Vec<Move> {
        if disk == 0 {
            return Vec::new();
        }
        let (uncover, cover) = (solve(disk - 1, from, spare, to), solve(disk - 1, spare, to, from));
        [uncover, vec![Move { disk, from, to }], cover].concat()
    }
    solve(disks, A, C, B)
}

/// Fills in `template` for each move: `$f` and `$t` are its pegs, `$v` the third, `$d` its disk,
/// `$k` its number, `$s` the towers after it, `$a`, `$b` and `$c` each of them, `$z` its disk
/// counting from 0, and `$r` counting from the largest.
pub fn print(template: &str, names: [&str; 3], moves: &[Move]) -> String {
    print_each(|_| template, names, moves).concat()
}

pub fn print_each<'a>(
    template: impl Fn(Move) -> &'a str,
    names: [&str; 3],
    moves: &[Move],
) -> Vec<String> {
    let disks = moves.iter().map(|step| step.disk).max().unwrap_or(0);
    let mut towers = Towers::new(disks, A);
    let line = |(number, &step): (u32, &Move)| {
        let _ = towers.apply(step);
        let fields = [
            ("$f", names[step.from.index()].to_string()),
            ("$t", names[step.to.index()].to_string()),
            ("$v", names[(6 - step.from.index() - step.to.index()) % 3].to_string()),
            ("$d", step.disk.to_string()),
            ("$z", (step.disk - 1).to_string()),
            ("$r", (disks + 1 - step.disk).to_string()),
            ("$k", number.to_string()),
            ("$s", towers.to_string()),
            ("$a", format!("{:?}", towers.on(A))),
            ("$b", format!("{:?}", towers.on(B))),
            ("$c", format!("{:?}", towers.on(C))),
        ];
        fields
            .iter()
            .fold(template(step).to_string(), |text, (field, value)| text.replace(field, value))
    };
    (1..).zip(moves).map(line).collect()
}

pub fn sentences(disks: u32) -> String {
    print("Move disk $d from $f to $t\n", LETTERS, &solution(disks))
}

#[derive(Debug)]
pub struct Checked {
    pub reading: Reading,
    pub judgement: Judgement,
}

impl Checked {
    pub fn explain(&self) -> String {
        self.judgement.explain(self.reading.pegs()) + &self.reading.describe(&self.judgement)
    }
}

pub fn read_with(text: impl AsRef<[u8]>, options: &Options) -> Result<(Vec<Step>, Checked), Error> {
    let mut list = MoveList::open(text.as_ref(), options, None)?;
    let steps: Vec<Step> = list.by_ref().collect();
    let judgement = judge(list.puzzle(), steps.clone());
    Ok((steps, Checked { reading: list.finish()?, judgement }))
}

pub fn read(text: impl AsRef<[u8]>) -> Result<Checked, Error> {
    read_with(text, &Options::default()).map(|(_, checked)| checked)
}

/// Asserts that `text` is read as the whole solution for `disks`.
#[track_caller]
pub fn assert_solves(text: impl AsRef<[u8]>, disks: u32) -> Checked {
    let shown =
        String::from_utf8_lossy(&text.as_ref()[..text.as_ref().len().min(400)]).into_owned();
    let checked = read(text).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    let judgement = &checked.judgement;
    let found = (judgement.verdict.name(), judgement.disks(), judgement.moves);
    assert_eq!(found, ("optimal", disks, (1 << disks) - 1), "{}\n{shown}", checked.explain());
    checked
}
