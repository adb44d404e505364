//! Accounts for the text that is not a move: it is skipped if that is safe, and refused if not.

use hanoi_core::Peg;
use hanoi_text::excerpt;

use crate::Error;
use crate::lookalike::{announced_move, has_bad_move, journey, resembles_move};
use crate::pegs::Pegs;
use crate::wording::Wording;

/// How many skipped lines are quoted.
const QUOTED: usize = 3;
/// More lines than this that resemble moves are not titles and totals, but another list.
const MOST_TITLES: usize = 6;
/// With fewer moves than this, the wording could as well have been learnt from a title.
const CONVINCING: u64 = 3;

/// The lines that hold no move.
#[derive(Clone, Debug, Default)]
pub struct Skipped {
    pub count: u64,
    pub first: Vec<(u64, String)>,
    last: u64,
}

/// A line that resembles a move.
struct Lookalike {
    line: u64,
    text: String,
    journey: Option<[Peg; 2]>,
    /// How many moves and how many other skipped lines came before it.
    after: (u64, u64),
}

#[derive(Default)]
pub struct Leftovers {
    pub skipped: Skipped,
    /// Whether the user has said what a move looks like, so that nothing else can be one.
    is_certain: bool,
    lookalikes: Vec<Lookalike>,
    /// How many skipped lines did not resemble a move: so far, and by the first and the last move.
    others: u64,
    others_at: [u64; 2],
    /// A line such as `For 3 disks: A -> C`, which is either a title or the first move.
    announcement: Option<Lookalike>,
    moves: u64,
    /// The peg that the first move left, and the one that the last move reached.
    ends: [Option<Peg>; 2],
}

impl Leftovers {
    pub fn new(is_certain: bool) -> Leftovers {
        Leftovers { is_certain, ..Leftovers::default() }
    }

    /// Takes some text from `line`, which `has_move` or not.
    pub fn examine(
        &mut self,
        text: &str,
        line: u64,
        has_move: bool,
        wordings: &[Wording],
        pegs: &Pegs,
    ) -> Result<(), Error> {
        let could_hide_move = !has_move || wordings.iter().any(|wording| wording.is_inline);
        let is_bad = |wording: &Wording| {
            // Without words, a drawing beside a move can have the very shape of one.
            (could_hide_move || !wording.is_wordless())
                && has_bad_move(text, wording, pegs, self.moves == 0)
        };
        if wordings.iter().any(is_bad) {
            return Err(Error::BadMove { line, text: excerpt(text), pegs: pegs.listed() });
        }
        if self.moves == 0
            && !has_move
            && let journey @ Some(_) = announced_move(text, wordings, pegs)
        {
            self.announcement =
                Some(Lookalike { line, text: excerpt(text), journey, after: (0, self.others) });
        }
        if could_hide_move && !self.is_certain && resembles_move(text, wordings, pegs) {
            let (journey, after) = (journey(text, wordings, pegs), (self.moves, self.others));
            self.lookalikes.push(Lookalike { line, text: excerpt(text), journey, after });
            if self.lookalikes.len() > MOST_TITLES {
                return Err(self.lookalikes[0].refusal());
            }
        } else {
            self.others += u64::from(!has_move);
        }
        if !has_move && self.skipped.last != line {
            self.skipped.last = line;
            self.skipped.count += 1;
            if self.skipped.first.len() < QUOTED {
                self.skipped.first.push((line, excerpt(text)));
            }
        }
        Ok(())
    }

    /// A lookalike may be a title or a total, but not if it turns out to lie between two moves.
    #[inline]
    pub fn note_move(&mut self, from: Option<Peg>, to: Peg) -> Result<(), Error> {
        if self.moves == 0 {
            (self.ends[0], self.others_at[0]) = (from, self.others);
        } else if let Some(among) = self.lookalikes.iter().find(|line| line.after.0 > 0) {
            return Err(among.refusal());
        }
        (self.ends[1], self.others_at[1]) = (Some(to), self.others);
        self.moves += 1;
        Ok(())
    }

    /// A title or total speaks of the whole tower's journey. A line that touches the list and
    /// speaks of another is more likely a move.
    pub fn finish(&self) -> Result<(), Error> {
        let is_move = |line: &&Lookalike| {
            let is_below = line.after.0 > 0;
            let touches = line.after.1 == self.others_at[usize::from(is_below)];
            line.journey.filter(|_| touches).is_some_and(|journey| match self.moves {
                ..CONVINCING => journey.map(Some) != self.ends,
                _ => is_below && ![self.ends[0], Some(Peg::A)].contains(&Some(journey[0])),
            })
        };
        // A recursion makes an odd number of moves, so an even number may lack its first.
        let could_be_first = |line: &&Lookalike| {
            line.after.1 + 1 >= self.others_at[0]
                && self.moves > 0
                && (self.moves.is_multiple_of(2)
                    || line.journey.is_some_and(|pegs| pegs.map(Some) != self.ends))
        };
        let doubt = self
            .announcement
            .iter()
            .find(could_be_first)
            .or_else(|| self.lookalikes.iter().find(is_move));
        doubt.map_or(Ok(()), |line| Err(line.refusal()))
    }

    pub fn has_seen_move(&self) -> bool {
        self.moves > 0
    }
}

impl Lookalike {
    fn refusal(&self) -> Error {
        Error::Lookalike { line: self.line, text: self.text.clone() }
    }
}
