//! Walks two lists in step, and shows where they first differ.

use std::io::Read;
use std::iter;

use hanoi_core::{MAX_DISKS, Peg, Towers};
use hanoi_notation::{Error, MoveList, Options, Reading};
use hanoi_referee::{Judgement, Puzzle, Step, judge, picture};
use hanoi_text::{plural, printable, table, with_commas, wrap};

use super::side::Side;

pub struct Comparison {
    pub are_same: bool,
    pub text: String,
    /// Why the text was compared, and not the moves.
    pub note: Option<String>,
}

/// For each peg of the second list, its match in the first.
type Matching = [Peg; 3];

/// One list, and what we know of it so far.
struct Walk<'a> {
    name: String,
    is_file: bool,
    list: MoveList<Box<dyn Read + 'a>>,
    /// The move that is up for comparison, and the one before it.
    step: Option<Step>,
    previous: Option<Step>,
    moves: u64,
    largest: Option<u32>,
}

/// An error comes with the name of the side that could not be read.
pub fn compare([a, b]: &mut [Side; 2]) -> Result<Comparison, (String, Error)> {
    // Beside a tower of no disks, text without moves is a list of none.
    let options = Options { disks: (a.is_idle || b.is_idle).then_some(0), ..Options::default() };
    let mut a = Walk::start(a, &options)?;
    let mut b = Walk::start(b, &options)?;

    let by_role = match_first_moves(a.step, b.step);
    let by_name = a.list.reading().has_ordered_pegs() && b.list.reading().has_ordered_pegs();
    let matching = if by_name { Peg::ALL } else { by_role };
    let start = a.step.map_or(Peg::A, |step| step.from);
    let puzzle = Puzzle::Tower { disks: None, from: Some(start), to: None };
    let shared = judge(&puzzle, iter::from_fn(|| advance_both(&mut a, &mut b, matching)));
    let are_same = a.step.is_none() && b.step.is_none();

    let mut rows = vec![vec![String::new(), a.name.clone(), b.name.clone()]];
    if shared.moves > 0 {
        rows.push(vec![with_commas(shared.moves), a.cell(a.previous), b.cell(b.previous)]);
    }
    let number = with_commas(shared.moves + 1);
    rows.push(vec![number.clone(), a.cell(a.step), b.cell(b.step)]);

    while advance_both(&mut a, &mut b, by_role).is_some() {}
    let differ_only_in_pegs =
        !are_same && shared.moves == 0 && a.step.is_none() && b.step.is_none();
    let disks = a.drain().max(b.drain());
    let both = format!("{} and {}", a.name, b.name);
    let (reading, read_a) = a.finish()?;
    let (_, read_b) = b.finish()?;

    let mut paragraphs = Vec::new();
    if are_same {
        let moves = plural(shared.moves, "move");
        paragraphs.push(format!("Same: {both} make the same {moves}."));
    } else {
        paragraphs.push(format!("Different, first at move {number}."));
        paragraphs.push(format!("    {}", table(&rows).replace('\n', "\n    ")));
        paragraphs.push(towers_before(&shared, disks, start, reading.pegs()));
    }
    if let Some(foul) = shared.first_error {
        paragraphs.push(format!("Both break a rule at move {}.", with_commas(foul.number)));
    }
    if differ_only_in_pegs {
        paragraphs.push("They are the same moves, with the pegs in another order.".into());
    }
    let matched = if by_name { "" } else { "\nTheir pegs were matched by the first move." };
    paragraphs.push(format!("{read_a}\n{read_b}{matched}"));
    Ok(Comparison { are_same, text: wrap(&paragraphs.join("\n\n")), note: None })
}

fn match_first_moves(a: Option<Step>, b: Option<Step>) -> Matching {
    let mut matching = Peg::ALL;
    if let (Some(a), Some(b)) = (a, b)
        && a.from != a.to
        && b.from != b.to
    {
        matching = [a.from.third(a.to); 3];
        matching[b.from.index()] = a.from;
        matching[b.to.index()] = a.to;
    }
    matching
}

/// Steps past the next move if the lists agree on it, and returns it.
fn advance_both(a: &mut Walk, b: &mut Walk, matching: Matching) -> Option<Step> {
    let (one, other) = (a.step?, b.step?);
    let same_pegs =
        (one.from, one.to) == (matching[other.from.index()], matching[other.to.index()]);
    let same_disk = one.disk.zip(other.disk).is_none_or(|(one, other)| one == other);
    (same_pegs && same_disk).then(|| {
        a.advance();
        b.advance();
        Step { disk: one.disk.or(other.disk), ..one }
    })
}

/// The shared moves may not reach the largest disks, which are then still at the start.
fn towers_before(shared: &Judgement, disks: u32, start: Peg, pegs: [&str; 3]) -> String {
    let mut position = vec![start; disks.saturating_sub(shared.disks()) as usize];
    position.extend(shared.end.position());
    let when = shared.first_error.map_or(shared.moves + 1, |foul| foul.number);
    picture(&Towers::from_position(&position), pegs, &format!("before move {}", with_commas(when)))
}

impl<'a> Walk<'a> {
    fn start(side: &'a mut Side, options: &Options) -> Result<Self, (String, Error)> {
        let (name, is_file) = (side.name.clone(), side.is_file);
        let bytes: Box<dyn Read> = Box::new(side.bytes());
        let list = MoveList::open(bytes, options, None).map_err(|error| (name.clone(), error))?;
        let mut walk =
            Walk { name, is_file, list, step: None, previous: None, moves: 0, largest: None };
        walk.advance();
        Ok(walk)
    }

    fn advance(&mut self) {
        self.previous = std::mem::replace(&mut self.step, self.list.next());
        self.moves += u64::from(self.step.is_some());
        let disk = self.step.and_then(|step| step.disk).filter(|&disk| disk <= MAX_DISKS);
        self.largest = self.largest.max(disk);
    }

    /// Reads to the end, and returns the number of disks that the list implies.
    fn drain(&mut self) -> u32 {
        while self.step.is_some() {
            self.advance();
        }
        self.largest.unwrap_or((self.moves + 1).ilog2())
    }

    fn cell(&self, step: Option<Step>) -> String {
        let Some(step) = step else { return "(no more moves)".into() };
        let line =
            step.line.filter(|_| self.is_file).map(|line| format!(" (line {})", with_commas(line)));
        step.describe(self.list.reading().pegs()) + &line.unwrap_or_default()
    }

    /// How the list was read, and a sentence that says so.
    fn finish(self) -> Result<(Reading, String), (String, Error)> {
        let reading = self.list.finish().map_err(|error| (self.name.clone(), error))?;
        let (moves, pegs) = (plural(self.moves, "move"), printable(&reading.pegs().join(", ")));
        let skipped = match reading.skipped_lines() {
            0 => String::new(),
            lines => format!("; skipped {}", plural(lines, "line")),
        };
        Ok((reading, format!("{}: {moves} between pegs {pegs}{skipped}.", self.name)))
    }
}
