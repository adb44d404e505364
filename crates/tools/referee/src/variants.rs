//! The recursive solution, with parts that can be made wrong.

use std::ops::ControlFlow;

use hanoi_core::{Move, Peg};

/// What a peg is to one call: the index of its parameter.
pub type Role = usize;
pub const FROM: Role = 0;
pub const TO: Role = 1;
pub const SPARE: Role = 2;

/// Every order of the three parameters.
pub const ORDERS: [[Role; 3]; 6] = [
    [FROM, TO, SPARE],
    [FROM, SPARE, TO],
    [TO, FROM, SPARE],
    [TO, SPARE, FROM],
    [SPARE, FROM, TO],
    [SPARE, TO, FROM],
];

/// One line of the function's body.
#[derive(Clone, Copy, PartialEq)]
pub enum Statement {
    /// A recursive call, with its arguments.
    Call([Role; 3]),
    /// A move, from one peg to another.
    Print([Role; 2]),
}

pub const UNCOVER: Statement = Statement::Call([FROM, SPARE, TO]);
pub const MOVE: Statement = Statement::Print([FROM, TO]);
pub const COVER: Statement = Statement::Call([SPARE, TO, FROM]);

#[derive(Clone)]
pub struct Variant {
    /// What it does for two disks or more.
    pub body: Vec<Statement>,
    /// What it does for one disk.
    pub base: Vec<Statement>,
    /// Whether every call uses the first call's spare peg, as if it were a constant.
    pub has_fixed_spare: bool,
}

impl Variant {
    pub fn right() -> Variant {
        Variant::with_body(&[UNCOVER, MOVE, COVER])
    }

    pub fn with_body(body: &[Statement]) -> Variant {
        Variant { body: body.to_vec(), base: vec![MOVE], has_fixed_spare: false }
    }

    pub fn with_base(base: &[Statement]) -> Variant {
        Variant { base: base.to_vec(), ..Variant::right() }
    }

    /// Hands each move to `visit`, until that asks to stop.
    pub fn run<T>(
        &self,
        disks: u32,
        pegs: [Peg; 3],
        visit: &mut impl FnMut(Move) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let statements: &[Statement] = match disks {
            0 => &[],
            1 => &self.base,
            _ => &self.body,
        };
        for &statement in statements {
            match statement {
                Statement::Print([from, to]) => {
                    visit(Move { disk: disks, from: pegs[from], to: pegs[to] })?;
                }
                Statement::Call(roles) => {
                    let mut passed = roles.map(|role| pegs[role]);
                    if self.has_fixed_spare {
                        passed[SPARE] = pegs[SPARE];
                    }
                    self.run(disks - 1, passed, visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
