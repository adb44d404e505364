use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peg {
    A,
    B,
    C,
    D,
}

impl FromStr for Peg {
    type Err = ();

    fn from_str(name: &str) -> Result<Peg, ()> {
        let pegs = [Peg::A, Peg::B, Peg::C, Peg::D];
        pegs.into_iter().find(|peg| format!("{peg:?}").eq_ignore_ascii_case(name)).ok_or(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub disk: u32,
    pub from: Peg,
    pub to: Peg,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move disk {} from {:?} to {:?}", self.disk, self.from, self.to)
    }
}

fn check(case: &mut kit::Case) {
    let tower: Vec<u32> = (1..=case.next()).rev().collect();
    answer::solve(&tower, case.next(), case.next(), [case.next(), case.next()], &mut kit::report);
}
