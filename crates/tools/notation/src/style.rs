//! How one program prints its moves, worked out from the start of its text.

use std::iter;

use hanoi_core::Peg;

use crate::error::Error;
use crate::learn::{Learnt, Rule, learn};
use crate::pattern::Pattern;
use crate::scan::{Found, Other, Scanner};
use crate::skip::first_move;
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
        let style = Style { wordings, names, ..Style::default() }.with_opening(text, None);
        if style.opening.is_empty() { Err(Error::PatternNotFound) } else { Ok(style) }
    }

    pub fn from_shape(text: &str) -> Result<Style, Error> {
        let worded = learn(text).map(|Learnt { wordings, names, not_a_disk, rule, .. }| {
            let first = first_move(text, &wordings, &names);
            Style { wordings, names, not_a_disk, rule: Some(rule), ..Style::default() }
                .with_opening(text, first)
        });
        let worded = worded.filter(|style| !style.opening.is_empty());
        let rule = worded.as_ref().and_then(|style| style.rule);
        if rule.is_some_and(|rule| rule <= Rule::LinkedWithThird) {
            return worded.ok_or(Error::NoMoves);
        }
        // The numbers in a drawing, or in half a move, could meet the weaker rules.
        if let Some(towers) = Style::of_towers(text, worded.as_ref()) {
            return Ok(towers);
        }
        let lacks_source = |style: &Style| style.opening[0].from.is_none();
        if worded.as_ref().is_none_or(lacks_source)
            && let Some(refusal) = unreadable::lacks_destinations(text)
        {
            return Err(refusal);
        }
        match worded {
            Some(style)
                if !style.has_unmarked_numbers()
                    || stacks::are_drawn(text)
                    || !unreadable::repeats_its_disks(text) =>
            {
                Ok(style)
            }
            _ if unreadable::draws_towers(text) => Err(Error::OnlyTowers),
            _ => Err(Error::NoMoves),
        }
    }

    /// The towers, if they show more moves than were found in words.
    fn of_towers(text: &str, worded: Option<&Style>) -> Option<Style> {
        let drawn = Drawn::of(text)
            .filter(|_| stacks::are_drawn(text) && !unreadable::tells_of_moves(text))?;
        let mut reader = TowerReader::new(Text::new(text.as_bytes()), &drawn, &drawn.labels, None);
        let steps = iter::from_fn(|| reader.next_move(&mut ignore).transpose());
        let mut opening = Vec::new();
        let is_broken = steps
            .take(OPENING)
            .try_for_each(|found| found.map(|found| opening.push(found)))
            .is_err();
        let shows_more = match worded {
            None => !opening.is_empty() || is_broken && text.matches('[').count() >= 6,
            Some(style)
                if style.has_unmarked_numbers()
                    && style.wordings[0].is_wordless()
                    && style.wordings[0].parts[0] == Part::Literal("[".into()) =>
            {
                opening.len() > 1
            }
            Some(style) => {
                // A title and a total state the same journey.
                let is_title = |found: &Found| {
                    (found.from, found.to) == (style.opening[0].from, style.opening[0].to)
                };
                style.rule > Some(Rule::Destinations)
                    && style.opening.iter().all(is_title)
                    && opening.len() > 2
            }
        };
        shows_more.then(|| Style {
            names: drawn.labels.clone(),
            towers: Some(drawn),
            opening,
            ..Style::default()
        })
    }

    fn with_opening(mut self, text: &str, first: Option<usize>) -> Style {
        let mut input = Text::new(text.as_bytes());
        input.buffer = text.into();
        input.has_ended = true;
        let mut scanner = Scanner::new(input, &self.wordings, &self.names, first);
        self.opening =
            iter::from_fn(|| scanner.next_move(&mut ignore).ok()?).take(OPENING).collect();
        self
    }

    /// Whether the pegs are numbers that no word or arrow marks as pegs.
    fn has_unmarked_numbers(&self) -> bool {
        let is_number = |name: &String| name.starts_with(|c: char| c.is_ascii_digit());
        let unmarked = [Rule::Varying, Rule::VaryingWithThird, Rule::Alone, Rule::FewAlone];
        self.rule.is_some_and(|rule| unmarked.contains(&rule)) && self.names.iter().all(is_number)
    }

    /// Why the wrong columns may have been taken for the pegs, if they may.
    pub fn doubt(&self) -> Option<&'static str> {
        let has_more_numbers = |wording: &Wording| {
            let mut parts = wording.parts.iter().chain(wording.ending.iter().flatten());
            parts.any(|part| matches!(part, Part::Number | Part::Disk))
        };
        match self.rule? {
            Rule::VaryingWithThird => {
                Some("each line names three pegs, as the trace of a call does")
            }
            Rule::FewLikeTitles => Some("what was read as a move could be a title"),
            Rule::Alone | Rule::FewAlone
                if self.has_unmarked_numbers() && self.wordings.iter().any(has_more_numbers) =>
            {
                Some("nothing shows which numbers are the pegs")
            }
            _ => None,
        }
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

fn ignore(_: Other) -> Result<(), Error> {
    Ok(())
}
