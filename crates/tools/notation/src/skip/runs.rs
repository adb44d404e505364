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
}

impl Runs {
    #[inline]
    pub fn note_move(&mut self, from: Peg, line: u64, is_set_apart: bool) {
        if is_set_apart || self.length == 0 {
            self.are_parts |= *self.start.get_or_insert(from) != from || !self.is_whole();
            self.second_line = self.second_line.or((self.length > 0).then_some(line));
            self.length = 0;
        }
        self.length += 1;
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
