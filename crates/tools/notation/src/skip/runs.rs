//! Notices several lists in one wording, as when a program solves each size in turn.

use hanoi_core::Peg;

/// The runs of moves that other lines set apart.
#[derive(Default)]
pub struct Runs {
    length: u64,
    start: Option<Peg>,
    second_line: Option<u64>,
    /// Whether some run so far cannot be a list of its own.
    are_parts: bool,
    /// The pegs of the last three moves, a bit for each peg.
    pairs: [u8; 3],
    breaks_cycle: bool,
    /// Whether there has been an odd number of moves, and where the last odd one went.
    is_odd: bool,
    smallest: Option<Peg>,
    breaks_chain: bool,
}

impl Runs {
    #[inline]
    pub fn note_move(&mut self, [from, to]: [Peg; 2], line: u64, is_set_apart: bool) {
        if is_set_apart || self.length == 0 {
            self.are_parts |= *self.start.get_or_insert(from) != from || !self.is_whole();
            self.second_line = self.second_line.or((self.length > 0).then_some(line));
            self.length = 0;
        }
        self.length += 1;
        let [oldest, older, old] = self.pairs;
        let pair = 1 << from.index() | 1 << to.index();
        self.breaks_cycle |=
            from == to || oldest != 0 && oldest != pair || [older, old].contains(&pair);
        self.pairs = [older, old, pair];
        self.is_odd = !self.is_odd;
        if self.is_odd {
            self.breaks_chain |= self.smallest.replace(to).is_some_and(|peg| peg != from);
        }
    }

    /// A shortest solution takes the three pairs of pegs in turn, and each odd move starts where the
    /// last one ended. An even number of moves may lack its first, and then only the pairs tell.
    pub fn may_be_shortest(&self) -> bool {
        !(self.breaks_cycle || self.is_odd && self.breaks_chain)
    }

    /// A whole solution has 1, 3, 7, ... moves.
    fn is_whole(&self) -> bool {
        (self.length + 1).is_power_of_two()
    }

    /// Where the second list starts, if each run leaves the same peg and is as long as a solution.
    pub fn second_list(&self) -> Option<u64> {
        self.second_line.filter(|_| !self.are_parts && self.is_whole() && self.length > 1)
    }
}
