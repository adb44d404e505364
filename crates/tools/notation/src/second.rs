//! Names a second list in other words as one, by reading the text above and below the first.

use crate::error::Error;
use crate::learn::Rule;
use crate::pegs::belong_together;
use crate::scan::Found;
use crate::skip::{Kept, Skipper};
use crate::style::Style;
use crate::token::same;

/// The refusal, if the skipped text is a list too.
///
/// If that text has a `refusal` anyway, this only gives the better reason. If not, the lines that name
/// our pegs are a trace or titles, and a list has to be long and to call its pegs something else.
pub fn second_list(skipper: &Skipper, style: &Style, refusal: Option<&Error>) -> Option<Error> {
    let is_outside = |line| skipper.outside.iter().flatten().any(|kept| kept.line == line);
    let is_refused = match refusal {
        None => false,
        Some(Error::Lookalike { line, .. }) if is_outside(*line) => true,
        Some(_) => return None,
    };
    skipper.outside.iter().find_map(|side| {
        let lines: Vec<&Kept> = side.iter().filter(|line| is_refused || !line.is_suspect).collect();
        let text: String = lines.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect();
        let is_rival = |other: &Style| {
            let is_shared = |name: &String| style.names.iter().any(|known| same(known, name));
            let is_marked = !matches!(other.rule, Some(Rule::Alone | Rule::FewAlone));
            !is_refused
                && skipper.pegs.is_guessed
                && (other.names.iter().any(is_shared)
                    || is_marked && other.names.len() > 1 && has_usual_names(other))
                && !open_alike(style, other)
        };
        let is_list = |other: &Style| match other.rule {
            Some(Rule::Marked | Rule::Varying) => {
                is_refused
                    || other.names.len() == 3 && 2 * other.opening.len() >= style.opening.len()
            }
            Some(Rule::FewMarked | Rule::FewAlone) if style.towers.is_some() => {
                !is_refused && has_usual_names(other)
            }
            Some(Rule::FewLikeTitles) if !other.wordings[0].is_periodic() => false,
            None => false,
            Some(_) => is_rival(other),
        };
        let other = Style::from_shape(&text).ok().filter(is_list)?;
        let line = lines[other.opening[0].line as usize - 1].line;
        Some(Error::SeveralLists {
            line: line.max(skipper.first_line()),
            differ: differ(style, &other),
        })
    })
}

fn has_usual_names(style: &Style) -> bool {
    belong_together(&style.names.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Whether two lists call their pegs the same, and open with different moves.
fn differ(one: &Style, other: &Style) -> bool {
    let is_shared = |name: &String| one.names.iter().any(|known| same(known, name));
    other.names.iter().all(is_shared) && !open_alike(one, other)
}

fn open_alike(one: &Style, other: &Style) -> bool {
    let is_same_move = |(a, b): (&Found, &Found)| {
        let is_same_peg = |(a, b)| one.name(a).zip(other.name(b)).is_some_and(|(a, b)| same(a, b));
        is_same_peg((a.to, b.to)) && a.from.zip(b.from).is_none_or(is_same_peg)
    };
    one.opening.iter().zip(&other.opening).all(is_same_move)
}
