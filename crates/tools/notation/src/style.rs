//! How one program prints its moves, worked out from the start of its text.

use std::iter;

use hanoi_core::Peg;

use crate::error::Error;
use crate::learn::{Learnt, Rule, learn};
use crate::pattern::Pattern;
use crate::pegs::Pegs;
use crate::scan::{Found, Scanner};
use crate::text::Text;
use crate::towers::{Drawn, TowerReader};
use crate::wording::{Part, Wording};
use crate::{stacks, unreadable};

/// How many of the first moves show how the disks are numbered.
const OPENING: usize = 255;

#[derive(Clone, Debug, Default)]
pub struct Style {
    /// None if it gives only the towers, and two if the base case has a print statement of its own.
    pub wordings: Vec<Wording>,
    pub towers: Option<Drawn>,
    /// The names of the pegs, in no order.
    pub names: Vec<String>,
    /// The first moves. Their pegs are places in `names`.
    pub opening: Vec<Found>,
    /// What a number does that is therefore not a disk's: "counts up".
    pub not_a_disk: Option<&'static str>,
    /// The rule that chose its columns, if one had to.
    pub rule: Option<Rule>,
}

impl Style {
    pub fn from_pattern(text: &str, pattern: &Pattern) -> Result<Style, Error> {
        let (wordings, names) = (vec![pattern.0.clone()], pattern.names_in(text));
        let style = Style { wordings, names, ..Style::default() }.with_opening(text);
        if style.opening.is_empty() { Err(Error::PatternNotFound) } else { Ok(style) }
    }

    pub fn from_shape(text: &str) -> Result<Style, Error> {
        let worded = learn(text).map(|Learnt { wordings, names, not_a_disk, rule, .. }| {
            Style { wordings, names, not_a_disk, rule: Some(rule), ..Style::default() }
                .with_opening(text)
        });
        let mut worded = worded.filter(|style| !style.opening.is_empty());
        if let Some(style) = worded.take_if(|style| style.rule <= Some(Rule::MarkedWithThird)) {
            return Ok(style);
        }
        // The numbers in a drawing, or in half a move, could meet the weaker rules.
        if let Some(towers) = Style::of_towers(text, worded.as_ref()) {
            return Ok(towers);
        }
        if worded.as_ref().is_none_or(|style| style.opening[0].from.is_none()) {
            unreadable::lacks_destinations(text).map_or(Ok(()), Err)?;
        }
        let is_drawing = || !stacks::are_drawn(text) && unreadable::repeats_its_disks(text);
        match worded {
            Some(style) if !(style.has_unmarked_numbers() && is_drawing()) => Ok(style),
            _ if unreadable::draws_towers(text) => Err(Error::OnlyTowers),
            _ => Err(Error::NoMoves),
        }
    }

    /// The towers, if they show more moves than were found in words.
    fn of_towers(text: &str, worded: Option<&Style>) -> Option<Style> {
        let drawn = Drawn::of(text).filter(|_| !unreadable::tells_of_moves(text))?;
        let pegs = Pegs::new(&drawn.labels, &[]);
        let mut reader = TowerReader::new(Text::new(text.as_bytes()), &drawn, pegs, None);
        let opening: Vec<Found> =
            iter::from_fn(|| reader.next_move(&mut |_| Ok(())).ok()?).take(OPENING).collect();
        let shows_more = match worded {
            // Two drawings are enough for the reader to say what is wrong with them.
            None => !opening.is_empty() || text.matches('[').count() >= 6,
            // A peg with two disks looks like a move.
            Some(style)
                if style.wordings[0].literals().next() == Some("[")
                    && style.wordings[0].is_wordless()
                    && style.has_unmarked_numbers() =>
            {
                opening.len() > 1
            }
            // The words may be only a title and a total.
            Some(style) => style.rule >= Some(Rule::FewMarked) && opening.len() > 2,
        };
        let names = drawn.labels.clone();
        shows_more.then(|| Style { names, towers: Some(drawn), opening, ..Style::default() })
    }

    fn with_opening(mut self, text: &str) -> Style {
        let input = Text::new(text.as_bytes());
        let mut scanner = Scanner::new(input, &self.wordings, &self.names, self.rule.is_some());
        self.opening =
            iter::from_fn(|| scanner.next_move(&mut |_| Ok(())).ok()?).take(OPENING).collect();
        self
    }

    /// Whether the pegs are numbers that no word or arrow marks as pegs.
    fn has_unmarked_numbers(&self) -> bool {
        let is_number = |name: &String| name.starts_with(|c: char| c.is_ascii_digit());
        let unmarked = [Rule::Varying, Rule::Alone, Rule::FewAlone];
        self.rule.is_some_and(|rule| unmarked.contains(&rule)) && self.names.iter().all(is_number)
    }

    /// Why the wrong columns may have been taken for the pegs, if they may.
    pub fn doubt(&self) -> Option<&'static str> {
        let mut parts = self
            .wordings
            .iter()
            .flat_map(|wording| wording.parts.iter().chain(wording.ending.iter().flatten()));
        let has_more_numbers = parts.any(|part| matches!(part, Part::Number | Part::Disk));
        let is_guess =
            matches!(self.rule?, Rule::Alone | Rule::FewAlone) && self.has_unmarked_numbers();
        (is_guess && has_more_numbers).then_some("nothing shows which numbers are the pegs")
    }

    pub fn name(&self, peg: Peg) -> Option<&str> {
        self.names.get(peg.index()).map(String::as_str)
    }

    /// The names, as far as possible in the order start, spare, goal. Towers stay as they are drawn.
    pub fn names_by_role(&self) -> Vec<String> {
        let start = self.opening.first().and_then(|first| first.from);
        let goal = self.opening.last().map(|last| last.to);
        let mut pegs = Peg::ALL;
        if self.towers.is_none() {
            pegs.sort_by_key(|&peg| (Some(peg) != start, Some(peg) == goal));
        }
        pegs.into_iter().filter_map(|peg| self.name(peg)).map(String::from).collect()
    }
}
