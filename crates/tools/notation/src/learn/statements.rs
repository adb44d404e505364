//! Tells apart two print statements: a base case and the other moves, or the moves and a trace.

use super::columns::{Pair, commonest, holds};
use super::shapes::{Extent, SAMPLE};
use crate::cues::{Cue, cue};
use crate::token::Token;

/// Whether rows that end alike come from two statements, of which only one gives a whole move.
pub fn hides_a_statement(pair: &Pair) -> bool {
    if pair.table.extent != Extent::EndOfLine {
        return false;
    }
    let lead = |record: &[Token], columns: usize| {
        let tokens = record[..record.len() - pair.table.width + columns].iter();
        let words = tokens.filter(|token| token.is_word() && !holds(&pair.names, token.text));
        words.map(|word| word.text.to_string()).collect::<Vec<_>>()
    };
    let leads =
        |columns| pair.records.iter().map(|record| lead(record, columns)).collect::<Vec<_>>();
    let (outer, whole) = (leads(0), leads(pair.columns[0]));
    // In `ring 1 to 3`, disk 1 stands where the other moves have their source.
    let base_lacks_source = pair.is_numeric()
        && is_base_case(&whole, &pair.moves)
        && pair.moves.iter().step_by(2).all(|names| names[0] == pair.moves[0][0])
        && !whole[0].iter().any(|word| cue(word) == Some(Cue::From));
    base_lacks_source || is_mixture(&outer) && !is_base_case(&outer, &pair.moves)
}

/// The base case and then the other moves, if two pairs take turns line by line as those do.
pub fn take_turns<'p, 'a>(one: &'p Pair<'a>, other: &'p Pair<'a>) -> Option<[&'p Pair<'a>; 2]> {
    let start = |pair: &Pair| pair.records[0][0].at;
    let [base, rest] = if start(one) < start(other) { [one, other] } else { [other, one] };
    let mut turns = rest.records.iter().zip(base.records.windows(2));
    let is_echo = |base: &Pair, rest: &Pair| {
        base.moves.starts_with(&rest.moves)
            && (base.moves.len() > 2 || base.moves[0] == base.moves[1])
    };
    // A number that never changes is the smallest disk's, whatever stands after it.
    let is_worded = |pair: &Pair| {
        let varies =
            pair.moves.len() == 1 || pair.moves.iter().any(|names| names[0] != pair.moves[0][0]);
        (pair.has_link() || pair.row().iter().any(Token::is_word))
            && (varies || pair.has_from() || pair.lacks_source)
    };
    let fits = base.moves.len() > 1
        && (base.size() == rest.size() + 1 || base.size() == rest.size() && base.size() >= SAMPLE)
        && turns
            .all(|(inner, around)| around[0][0].at < inner[0].at && inner[0].at < around[1][0].at)
        && !is_echo(base, rest)
        && commonest([&base.names[..], &rest.names].concat()).len() <= 3
        && base.lacks_source == rest.lacks_source
        // The calls for no disks take turns with the moves too.
        && (!base.has_third_peg() || rest.has_third_peg())
        && (!base.is_numeric() || is_worded(base) && is_worded(rest));
    fits.then_some([base, rest])
}

/// Whether the rows come from two print statements, of which only one may make moves: `Moving 3
/// disks from A to C` and `Move disk 3 from A to C` agree around their pegs.
pub fn is_mixture<T: PartialEq>(leads: &[T]) -> bool {
    let inner = leads.get(1..leads.len() - 1).unwrap_or(&[]);
    let comes_again = |lead: &&T| leads.iter().filter(|other| other == lead).count() > 1;
    let mut kinds = inner.iter().filter(comes_again);
    kinds.next().is_some_and(|first| kinds.any(|other| other != first))
}

/// Only a base case may have words of its own. It makes every other move, and is no mere echo.
pub fn is_base_case<T: PartialEq>(leads: &[T], moves: &[[&str; 2]]) -> bool {
    let takes_turns = |first: usize| {
        leads.len() > first + 2
            && (first..leads.len()).all(|row| (leads[row] == leads[first]) == (row % 2 == first))
    };
    let echoes = |first: usize| moves[first..].chunks_exact(2).all(|two| two[0] == two[1]);
    (takes_turns(0) || takes_turns(1)) && !echoes(0) && !echoes(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_makes_no_mixture_but_a_trace_does() {
        assert!(!is_mixture(&["Hanoi", "Move", "Move", "Move", "Hanoi"]));
        assert!(is_mixture(&["Plan", "Plan", "Move", "Move", "Plan", "Move"]));
    }

    #[test]
    fn an_echo_is_no_base_case() {
        let leads = ["Tiny", "Big", "Tiny", "Big"];
        assert!(is_base_case(&leads, &[["A", "C"], ["A", "B"], ["C", "B"], ["A", "C"]]));
        assert!(!is_base_case(&leads, &[["A", "B"], ["A", "B"], ["A", "C"], ["A", "C"]]));
    }
}
