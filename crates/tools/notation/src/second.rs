//! Names a second list in other words as one, by reading the text above and below the first.

use crate::error::Error;
use crate::learn::Rule;
use crate::pegs::{Pegs, belong_together};
use crate::scan::Found;
use crate::skip::{Kept, Skipper};
use crate::style::Style;
use crate::token::same;
use crate::wording::Wording;

/// The refusal, if the skipped text is a list too.
///
/// If that text has a `refusal` anyway, this only gives the better reason. If not, the lines that name
/// our pegs are a trace or titles, and so a second list has to call its pegs something else.
pub fn second_list(skipper: &Skipper, style: &Style, refusal: Option<&Error>) -> Option<Error> {
    let is_outside = |line| skipper.outside.iter().flatten().any(|kept| kept.line == line);
    let is_refused = match refusal {
        None => false,
        Some(Error::Lookalike { line, .. }) if is_outside(*line) => true,
        Some(_) => return None,
    };
    let is_list = |other: &Style| match other.rule {
        Some(Rule::Marked | Rule::Varying) => {
            is_refused || other.names.len() == 3 && 2 * other.opening.len() >= style.opening.len()
        }
        _ if is_refused => false,
        Some(Rule::FewMarked | Rule::FewAlone) if style.towers.is_some() => has_usual_names(other),
        _ => is_rival(other, style, &skipper.pegs),
    };
    skipper.outside.iter().find_map(|side| {
        let lines: Vec<&Kept> = side.iter().filter(|line| is_refused || !line.is_suspect).collect();
        let text: String = lines.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect();
        let other = Style::from_shape(&text).ok().filter(is_list)?;
        let line = lines[other.opening[0].line as usize - 1].line;
        Some(Error::SeveralLists {
            line: line.max(skipper.first_line()),
            differ: differ(style, &other),
        })
    })
}

/// Whether a few `other` moves could be the true list, since `style` had to guess at its `pegs`.
fn is_rival(other: &Style, style: &Style, pegs: &Pegs) -> bool {
    let is_marked = match other.rule {
        None => return false,
        Some(Rule::FewLikeTitles) if !other.wordings.iter().any(Wording::is_periodic) => {
            return false;
        }
        Some(rule) => ![Rule::Alone, Rule::FewAlone].contains(&rule),
    };
    let shares_peg = other.names.iter().any(|name| has_name(style, name));
    let is_as_likely =
        other.names.len() > 1 && has_usual_names(other) && (is_marked || !pegs.are_usual);
    pegs.is_guessed && (shares_peg || is_as_likely) && !open_alike(style, other)
}

fn has_name(style: &Style, name: &str) -> bool {
    style.names.iter().any(|known| same(known, name))
}

fn has_usual_names(style: &Style) -> bool {
    belong_together(&style.names.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Whether two lists call their pegs the same, and open with different moves.
fn differ(one: &Style, other: &Style) -> bool {
    other.names.iter().all(|name| has_name(one, name)) && !open_alike(one, other)
}

fn open_alike(one: &Style, other: &Style) -> bool {
    let is_same_move = |(a, b): (&Found, &Found)| {
        let is_same_peg = |(a, b)| one.name(a).zip(other.name(b)).is_some_and(|(a, b)| same(a, b));
        is_same_peg((a.to, b.to)) && a.from.zip(b.from).is_none_or(is_same_peg)
    };
    one.opening.iter().zip(&other.opening).all(is_same_move)
}
