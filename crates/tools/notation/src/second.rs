//! Names a second list in other words as one, by reading the text above and below the first.

use crate::error::Error;
use crate::learn::Rule;
use crate::scan::Found;
use crate::skip::Skipper;
use crate::style::Style;
use crate::token::same;

/// The refusal, if the skipped text is a list too.
///
/// If that text has a `refusal` anyway, this only gives the better reason. If not, the lines that
/// name our pegs are a trace or titles, and so a second list has to call its pegs something else.
pub fn second_list(skipper: &Skipper, style: &Style, refusal: Option<&Error>) -> Option<Error> {
    let is_ours = |name: &String| skipper.pegs.get(name).is_some();
    let is_list = |other: &Style| {
        let is_rival = other.names.len() == 3
            && !other.names.iter().any(is_ours)
            && 2 * other.opening.len() >= style.opening.len();
        matches!(other.rule, Some(Rule::Marked | Rule::Varying)) && (refusal.is_some() || is_rival)
    };
    skipper.outside.iter().find_map(|lines| {
        let text: String = lines.iter().flat_map(|(_, text)| [text, "\n"]).collect();
        let other = Style::from_shape(&text).ok().filter(is_list)?;
        let (line, _) = lines[other.opening[0].line as usize - 1];
        let differ = other.names.iter().all(is_ours) && !open_alike(style, &other);
        Some(Error::SeveralLists { line: line.max(style.opening.first()?.line), differ })
    })
}

fn open_alike(one: &Style, other: &Style) -> bool {
    let is_same_move = |(a, b): (&Found, &Found)| {
        let is_same_peg = |(a, b)| one.name(a).zip(other.name(b)).is_some_and(|(a, b)| same(a, b));
        is_same_peg((a.to, b.to)) && a.from.zip(b.from).is_none_or(is_same_peg)
    };
    one.opening.iter().zip(&other.opening).all(is_same_move)
}
