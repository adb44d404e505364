//! Stage 3: chooses the two columns that hold the pegs.
//!
//! The first rule that any two columns meet decides. No rule knows which moves are legal.

use std::cmp::Reverse;

use super::columns::{LONG, Pair, holds, is_like_disks};
use super::records::is_prefix;
use super::shapes::Extent;
use crate::cues::{Cue, cue, is_direction, size_in};
use crate::pegs::{belong_together, is_usual_name};
use crate::token::{Kind, Token, is_capital, is_letter};

/// Fewer rows than this show no pattern, and could be titles.
pub const MANY: usize = 3;

/// From the strongest to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// Many rows say `from A to C`.
    FromAndTo,
    /// Many rows say `A to C` or `A -> C`.
    Linked,
    /// The same, but they also name the third peg, as the trace of a call does.
    LinkedWithThird,
    /// In any words or none, two columns share three names.
    Varying,
    /// The same with the third peg, in more rows than the trace of one disk has.
    VaryingWithThird,
    /// Many rows hold little else than two usual names.
    Alone,
    /// Many rows give a disk and a peg.
    Destinations,
    /// The same rules again, for one or two rows.
    FewFromAndTo,
    FewLinked,
    FewAlone,
    FewDestinations,
    /// One or two rows that speak of the puzzle or list the pegs, as a title or a prompt may.
    FewLikeTitles,
}

/// The rule that `pair` meets, in a text of so many `lines`.
pub fn rule(pair: &Pair, lines: usize) -> Option<Rule> {
    let (is_many, varies) = (pair.moves.len() >= MANY, pair.varying() > 0);
    let is_marked = !pair.lacks_source && is_marked(pair, varies);
    // Three lines of prose can start with the same few words.
    let varies = varies
        && (pair.table.extent == Extent::WholeLine
            || pair.moves.len() >= LONG - 1
            || has_usual_names(pair)
            || pair.table.extent == Extent::Turn);
    let is_alone = !pair.lacks_source && is_alone(pair, lines);
    let gives_destinations = pair.lacks_source && gives_destinations(pair);
    if !(varies || is_marked || is_alone || gives_destinations) || is_ruled_out(pair) {
        return None;
    }
    let has_both = is_marked && pair.has_from() && pair.has_link();
    let has_third = is_many && pair.has_third_peg();
    let lists_pegs = pair.has_third_peg() && !pair.has_link() && !pair.is_numeric();
    let is_untitled = names_its_disk(pair)
        || !lists_pegs && !pair.records.iter().all(|record| record.iter().any(speaks_of_puzzle));
    let rules = [
        (Rule::FromAndTo, is_many && has_both && !has_third),
        (Rule::Linked, is_many && is_marked && !has_third),
        (Rule::LinkedWithThird, is_many && is_marked),
        (Rule::Varying, varies && !has_third),
        (Rule::VaryingWithThird, varies && pair.moves.len() > MANY),
        (Rule::Alone, is_many && is_alone),
        (Rule::Destinations, is_many && gives_destinations),
        (Rule::FewFromAndTo, is_untitled && has_both),
        (Rule::FewLinked, is_untitled && is_marked),
        (Rule::FewAlone, is_untitled && is_alone || varies),
        (Rule::FewDestinations, gives_destinations),
        (Rule::FewLikeTitles, is_marked || is_alone),
    ];
    rules.into_iter().find_map(|(rule, is_met)| is_met.then_some(rule))
}

/// Settles a tie between pairs that meet the same rule. The first difference decides, and the
/// lesser wins.
pub fn tie_break(pair: &Pair) -> impl Ord + use<> {
    let [first, second] = pair.columns;
    let are_numbers = pair.is_numeric() && !pair.lacks_source;
    let either = |is: &dyn Fn(usize) -> bool| are_numbers && (is(first) || is(second));
    let follows_cue = |column: &&usize| **column > 0 && is_direction(pair.cues[**column - 1]);

    let most_moves = Reverse(pair.size());
    let not_the_disk = (
        either(&|column| pair.is_called_disk(column)),
        either(&|column| is_like_disks(&pair.cells(column))),
    );
    let most_like_pegs =
        (Reverse(pair.varying()), Reverse(pair.table.extent), !has_usual_names(pair));
    let numbers_between =
        pair.gap().iter().filter(|token| are_numbers && token.is_number()).count();
    let cued = Reverse(pair.columns.iter().filter(follows_cue).count());
    let most_like_a_move = (numbers_between, pair.standstills(), cued, second - first);
    // In `1 3 2`, any two numbers could be the pegs. Most programs print the disk first.
    let disk_first = Reverse(if are_numbers && !pair.has_link() { first } else { 0 });
    let not_a_title = (!names_its_disk(pair), !pair.cues.contains(&Some(Cue::Move)));
    let earliest = pair.row()[first].at;
    (most_moves, not_the_disk, most_like_pegs, most_like_a_move, disk_first, not_a_title, earliest)
}

fn names_its_disk(pair: &Pair) -> bool {
    (0..pair.table.width)
        .any(|column| pair.row()[column].is_number() && pair.is_called_disk(column))
}

fn speaks_of_puzzle(token: &Token) -> bool {
    matches!(cue(token.text), Some(Cue::Disks | Cue::Puzzle | Cue::Legend))
}

fn is_ruled_out(pair: &Pair) -> bool {
    let is_keyword = |name: &&str| cue(name).is_some() && !is_letter(name) && !is_usual_name(name);
    // Pegs can be called after the parameters that hold them: `from`, `to` and `aux`.
    let are_parameters =
        holds(&pair.names, "from") && holds(&pair.names, "to") && pair.varying() == 2;
    let is_placeholder = |column: usize| match &pair.row()[column.saturating_sub(1)..] {
        [before, _, after, ..] if before.text == "{" => after.text == "}",
        [before, ..] => before.is_one_of("%$"),
        [] => false,
    };
    let speaks_of_towers = pair.moves.len() < LONG
        && pair.table.extent != Extent::Turn
        && pair.records.iter().all(|record| size_in(record) > Some(1));
    pair.names.iter().any(is_keyword) && !are_parameters
        || speaks_of_towers
        || pair.moves.len() < MANY && pair.columns.into_iter().any(is_placeholder)
        || pair.has_disks_in(1)
        || pair.is_numeric() && pair.gap_cues().ends_with(&[Some(Cue::Move)]) && pair.has_link()
        || pair.table.extent == Extent::Turn && !needs_period(pair)
        || !pair.has_link() && is_drawing_or_sum(pair)
}

/// Whether moves share lines, or else take several and say which part is which.
fn needs_period(pair: &Pair) -> bool {
    // Twice a period is a period too, but says "to" twice.
    let turn = pair.records[0];
    let is_repeated =
        |token: &Token| turn.iter().filter(|other| other.text == token.text).count() > 1;
    if turn.iter().any(|token| {
        is_direction(cue(token.text)) && !holds(&pair.names, token.text) && is_repeated(token)
    }) {
        return false;
    }
    if pair.spans_lines() {
        let is_peg =
            |token: &Token| token.is_word() && token.text != "a" && holds(&pair.names, token.text);
        let directions = (0..pair.table.width)
            .filter(|column| is_direction(pair.cues[*column]) && !pair.columns.contains(column))
            .count();
        let [first, second] = pair.columns;
        return pair.rows().all(|row| pair.text[row[first].at..row[second].at].contains('\n'))
            && !pair.lacks_source
            && (directions <= 2 && pair.standstills() == 0 || pair.moves.len() > 1)
            && pair.cue_before(1).is_some()
            && !pair.gap().iter().any(is_peg);
    }
    let places: Vec<usize> = pair.rows().map(|row| row[pair.columns[0]].at).collect();
    let share_line = |two: &&[usize]| !pair.text[two[0]..two[1]].contains('\n');
    4 * places.windows(2).filter(share_line).count() >= places.len()
}

/// In a drawing of the towers, the disks descend.
fn is_drawing_or_sum(pair: &Pair) -> bool {
    let before = pair.columns[0].checked_sub(1).map(|column| pair.row()[column]);
    // Two disks can go from 3 to 1 with every move descending.
    let is_stacked = pair.moves.len() > MANY || before.is_some_and(|mark| mark.is_one_of("[:|"));
    let descends = pair.is_numeric() && pair.moves.iter().all(|[first, second]| first > second);
    !pair.lacks_source && is_stacked && descends
        || pair.gap().iter().any(|token| token.is_one_of("=+^"))
}

fn has_usual_names(pair: &Pair) -> bool {
    let all = |is: fn(&str) -> bool| pair.names.iter().all(|name| is(name));
    all(is_capital)
        || pair.are_known
        || all(|name| is_letter(name) && !is_capital(name))
        || !is_letter(pair.names[0]) && belong_together(&pair.names)
}

/// Whether words or an arrow say that these are pegs. The less the names show it, the more it takes.
fn is_marked(pair: &Pair, varies: bool) -> bool {
    const MOST_WORDS_BETWEEN: usize = 4;
    let (has_from, has_link) = (pair.has_from(), pair.has_link());
    let words_between = pair.gap().iter().filter(|token| token.is_name()).count();
    if varies {
        has_link || has_from && !(pair.is_numeric() && pair.gap().iter().any(Token::is_number))
    } else if has_usual_names(pair) && pair.strays <= pair.moves.len() + 1 {
        has_from && (has_link || 2 * pair.standstills() < pair.moves.len())
            || has_link && words_between <= MOST_WORDS_BETWEEN && !pair.spans_lines()
    } else {
        let has = |cues: &[Option<Cue>], wanted: [Cue; 2]| {
            cues.iter().flatten().any(|cue| wanted.contains(cue))
        };
        let is_repeated =
            |word: &Token| pair.row().iter().filter(|other| other.text == word.text).count() > 1;
        let has_arrow = has(pair.gap_cues(), [Cue::Arrow, Cue::BackArrow])
            && !pair.is_numeric()
            && pair.gap().iter().filter(|token| token.is_word()).all(is_repeated);
        let tells_of_moves = has(&pair.cues, [Cue::Move, Cue::Disk])
            || pair.moves.len() == 2 && pair.names.len() == 3;
        pair.strays == 0
            && !pair.spans_lines()
            && !pair.names.iter().any(|name| is_letter(name))
            && (has_arrow || has_from && has_link && tells_of_moves)
    }
}

/// Capitals that nothing beside them rivals, or rows of nothing but a few fields.
fn is_alone(pair: &Pair, lines: usize) -> bool {
    const MOST_FIELDS: usize = 4;
    const MOST_OTHER_LINES: usize = 6;
    let record = pair.records[pair.records.len() / 2];
    let fields = (0..record.len())
        .filter(|&index| record[index].kind != Kind::Stack && !is_prefix(record, index));
    let mut fields = fields.map(|index| &record[index]);
    let is_plain = |token: &Token| {
        token.is_number() || token.is_one_of(",;|-.()[]{}\"'") || holds(&pair.names, token.text)
    };
    let stands_out = match is_capital(pair.names[0]) {
        true => record.iter().filter(|token| is_capital(token.text)).count() == 2,
        false if pair.moves.len() >= MANY && !pair.is_numeric() && !is_letter(pair.names[0]) => {
            record.iter().filter(|token| token.is_word() && is_usual_name(token.text)).count() == 2
        }
        false => {
            fields.clone().filter(|token| token.is_name()).count() <= MOST_FIELDS
                && fields.all(is_plain)
        }
    };
    stands_out
        && has_usual_names(pair)
        && !pair.spans_lines()
        && pair.strays <= pair.moves.len()
        && 2 * pair.standstills() < pair.moves.len()
        && lines <= pair.size() + MOST_OTHER_LINES
}

/// `Disk 1 goes to C`. A source in the same row, or a hint of one, rules it out.
fn gives_destinations(pair: &Pair) -> bool {
    let [disk, peg] = pair.columns;
    let (is_called_disk, is_linked) = (pair.is_called_disk(disk), pair.has_link());
    let are_disks = is_like_disks(&pair.cells(disk));
    let says_so = is_linked && (is_called_disk || are_disks)
        || are_disks && pair.moves.len() >= LONG - 1 && pair.names.len() == 3;
    let could_be_source = |(column, token): (usize, &Token)| {
        let name = token.text;
        let is_peg = name != "a"
            && !is_prefix(pair.row(), column)
            && (is_letter(name) || is_usual_name(name) || holds(&pair.names, name));
        column != peg && if token.is_number() { (disk + 1..peg).contains(&column) } else { is_peg }
    };
    says_so
        && (pair.names.len() > 1 || is_letter(pair.names[0]) || is_usual_name(pair.names[0]))
        && pair.strays < pair.moves.len()
        && !pair.cues.contains(&Some(Cue::From))
        && !pair.row().iter().enumerate().any(could_be_source)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::columns::pairs;
    use crate::learn::records::lines;
    use crate::learn::shapes::of_lines;

    fn choice(text: &str) -> Option<(Rule, [usize; 2])> {
        let lines = lines(text, 1000);
        let tables = of_lines(&lines);
        let pairs = tables.iter().flat_map(|table| pairs(text, table, None));
        let met = pairs
            .filter_map(|pair| Some((rule(&pair, lines.len())?, tie_break(&pair), pair.columns)));
        met.min().map(|(rule, _, columns)| (rule, columns))
    }

    #[test]
    fn each_kind_of_evidence_has_its_rule() {
        for (text, rule, columns) in [
            ("from 1 to 3\nfrom 1 to 3\nfrom 1 to 3", Rule::FromAndTo, [1, 3]),
            ("oak > elm\noak > ash\nelm > ash", Rule::Linked, [0, 2]),
            ("1 1 2\n2 1 3\n1 2 3", Rule::Varying, [1, 2]),
            ("go A B C\ngo A C B\ngo B C A\ngo C A B", Rule::VaryingWithThird, [1, 2]),
            ("A C\nA C\nA C", Rule::Alone, [0, 1]),
            ("disk 1 to B\ndisk 2 to C\ndisk 1 to C", Rule::Destinations, [1, 3]),
            ("Hanoi from A to C\nA > C", Rule::FewLinked, [0, 2]),
        ] {
            assert_eq!(choice(text), Some((rule, columns)), "{text}");
        }
    }

    #[test]
    fn sums_and_titles_meet_no_rule() {
        for text in ["1 + 2 = 3", "Taking 3 disks from A to C", "from start to finish"] {
            assert_eq!(choice(text), None, "{text}");
        }
    }
}
