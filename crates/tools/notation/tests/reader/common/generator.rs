//! Makes up programs, by combining wordings, peg names, layouts, prompts and totals.

use hanoi_core::{Move, Peg};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::phrases::*;
use super::{print_each, solution};

/// How one program prints.
#[derive(Clone, Debug)]
pub struct Printer {
    pub wording: &'static str,
    pub base_case: Option<&'static str>,
    pub names: [&'static str; 3],
    pub layout: &'static str,
    pub above: &'static str,
    pub below: &'static str,
}

impl Printer {
    /// The text above, each move, and the text below.
    pub fn pieces(&self, disks: u32, moves: &[Move]) -> Vec<String> {
        let fill = |text: &str| {
            let [a, b, c] = self.names;
            let text = text.replace("$A", a).replace("$B", b).replace("$C", c);
            text.replace("$n", &disks.to_string()).replace("$m", &moves.len().to_string())
        };
        let [usual, base] = [self.wording, self.base_case.unwrap_or(self.wording)]
            .map(|wording| fill(&self.layout.replace('@', wording)));
        let template = |step: Move| if step.disk == 1 { base.as_str() } else { usual.as_str() };
        [vec![fill(self.above)], print_each(template, self.names, moves), vec![fill(self.below)]]
            .concat()
    }

    pub fn print(&self, disks: u32, moves: &[Move]) -> String {
        self.pieces(disks, moves).concat()
    }
}

pub fn wordings() -> Vec<&'static str> {
    [SENTENCES, FIELDS, SEVERAL_LINES, DESTINATIONS].concat()
}

pub fn printers() -> impl Strategy<Value = Printer> {
    let base_case = prop::option::weighted(0.1, select(BASE_CASES));
    let layouts = select([LINES, INLINE].concat());
    (select(wordings()), base_case, select(NAMES), layouts, select(ABOVE), select(BELOW)).prop_map(
        |(wording, base_case, names, layout, above, below)| {
            let has_sentences =
                SENTENCES.contains(&wording) && !wording.contains("$z") && !wording.contains("$r");
            let is_plain = has_sentences && LINES.contains(&layout);
            let fits = !SEVERAL_LINES.contains(&wording) || layout.starts_with("@\n");
            let layout = if fits { layout } else { "@\n" };
            Printer {
                wording,
                base_case: base_case.filter(|_| is_plain),
                names,
                layout,
                above,
                below,
            }
        },
    )
}

pub fn any_move(disks: u32) -> impl Strategy<Value = Move> {
    let peg = || select(&Peg::ALL[..]);
    (1..=disks, peg(), peg()).prop_map(|(disk, from, to)| Move { disk, from, to })
}

/// The moves of a recursion whose calls take their pegs in any order, or a solution with one move
/// dropped, added or changed.
pub fn wrong_moves(disks: u32) -> impl Strategy<Value = Vec<Move>> {
    let order = || Just([0, 1, 2]).prop_shuffle();
    let miscalled = (order(), order())
        .prop_map(move |(first, second)| recurse(disks, Peg::ALL, [first, second]));
    let slipped = (any::<Index>(), 0..2usize, prop::option::of(any_move(disks))).prop_map(
        move |(place, dropped, added)| {
            let mut moves = solution(disks);
            let place = place.index(moves.len());
            moves.splice(place..place + dropped, added);
            moves
        },
    );
    prop_oneof![miscalled, slipped]
}

fn recurse(disk: u32, pegs: [Peg; 3], calls: [[usize; 3]; 2]) -> Vec<Move> {
    if disk == 0 {
        return Vec::new();
    }
    let [before, after] =
        calls.map(|order| recurse(disk - 1, order.map(|place| pegs[place]), calls));
    [before, vec![Move { disk, from: pegs[0], to: pegs[2] }], after].concat()
}
