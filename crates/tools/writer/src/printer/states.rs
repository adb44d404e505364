//! Each move with the towers after it.

use std::io;

use hanoi_core::{Peg, Towers};
use hanoi_four_pegs::Move;

use super::Printer;
use crate::format::index;
use crate::list::{List, Puzzle};
use crate::{Format, sink::Sink};

pub struct States {
    /// Each peg's disks as text, such as `3 2`. A move changes only the ends of two.
    pegs: Vec<String>,
    /// Where the towers begin on a line.
    column: usize,
}

impl States {
    /// Appends the line that shows the towers before the first move.
    pub fn start(list: &List, text: &mut Vec<u8>) -> States {
        let pegs: Vec<Vec<u32>> = match &list.puzzle {
            Puzzle::ThreePegs { start, .. } => {
                let towers = Towers::from_position(start);
                Peg::ALL.map(|peg| towers.on(peg).to_vec()).into()
            }
            Puzzle::ManyPegs { disks, from, spares, .. } => {
                let mut pegs = vec![Vec::new(); spares.len() + 2];
                pegs[index(*from)].extend((1..=*disks).rev());
                pegs
            }
        };
        let largest: usize = pegs.iter().map(Vec::len).sum();
        let column = format!("Move disk {largest} from A to C   ").len();
        let as_text = |disks: &Vec<u32>| Vec::from_iter(disks.iter().map(u32::to_string)).join(" ");
        let states = States { pegs: pegs.iter().map(as_text).collect(), column };

        let line_start = text.len();
        text.extend(b"Start");
        states.finish_line(line_start, text);
        states
    }

    fn finish_line(&self, line_start: usize, text: &mut Vec<u8>) {
        text.resize(line_start + self.column - 1, b' ');
        for peg in &self.pegs {
            text.extend(b" [");
            text.extend(peg.as_bytes());
            text.push(b']');
        }
        text.push(b'\n');
    }
}

impl Printer for States {
    fn single(&mut self, step: Move, sink: &mut Sink) -> io::Result<()> {
        let pegs = self.pegs.get_disjoint_mut([index(step.from), index(step.to)]);
        let [from, to] = pegs.expect("a move joins two different pegs");
        let gap = from.bytes().rposition(|byte| byte == b' ');
        if !to.is_empty() {
            to.push(' ');
        }
        to.push_str(&from[gap.map_or(0, |gap| gap + 1)..]);
        from.truncate(gap.unwrap_or(0));

        let line_start = sink.text.len();
        Format::States.push(step, &mut sink.text);
        self.finish_line(line_start, &mut sink.text);
        sink.added(1)
    }
}
