//! The least that it takes to call rows moves, even when nothing else competes.

use super::evidence::{has_from, has_link, is_capital};
use super::names::holds;
use super::pairs::{Candidate, Row};
use super::window::{LONGEST_LINE, NUMBER, Window};
use crate::cues::{Cue, cue};
use crate::pegs::{belong_together, is_usual_name};
use crate::token::{Kind, Token, is_letter, tokens};

/// The moves of three disks, which are the fewest to visit every peg.
pub const LONG: usize = 7;
/// Pegs that only a word such as "to" joins have at most this many words between them.
const NEAR: usize = 4;
/// Pegs that nothing joins have to be most of the text.
const MOST_OTHER_LINES: usize = 6;

pub fn is_plausible(window: &Window, candidate: &Candidate) -> bool {
    let is_keyword = |word: Token| {
        cue(word.text).is_some() && !is_letter(word.text) && !is_usual_name(word.text)
    };
    // Pegs can be called after the parameters that hold them: `from`, `to` and `aux`.
    let are_parameters = ["from", "to"].iter().all(|name| holds(&candidate.names, name))
        && candidate.names.iter().any(|name| is_usual_name(name))
        && candidate.strays == 0
        && candidate.varying_pegs(window) == 2;
    let is_ruled_out = || {
        candidate.names.iter().flat_map(|name| tokens(name)).any(is_keyword) && !are_parameters
            || candidate.spans_lines(window) && candidate.straddles(window)
            || is_one_long_row(window, candidate)
    };
    has_enough_evidence(window, candidate) && !is_ruled_out()
}

fn has_enough_evidence(window: &Window, candidate: &Candidate) -> bool {
    let row = &candidate.rows[0];
    if candidate.lacks_source {
        return is_list_of_destinations(window, candidate);
    }
    if candidate.varying_pegs(window) > 0 {
        return true;
    }
    // The list is very short, or very wrong, so its words have to speak for it.
    let names = &candidate.names;
    let are_letters =
        |case: fn(char) -> bool| names.iter().all(|name| is_letter(name) && name.starts_with(case));
    let are_usual = are_letters(char::is_uppercase)
        || are_letters(char::is_lowercase)
        || !is_letter(names[0]) && belong_together(names);
    if !are_usual {
        return !candidate.spans_lines(window) && links_any_names(window, row);
    }
    let is_apart =
        2 * candidate.standstills() < candidate.rows.len() && !candidate.is_drawing_or_sum(window);
    if has_from(window, row) {
        is_apart || has_link(window, row) && !candidate.spans_lines(window)
    } else if candidate.spans_lines(window) {
        false
    } else if has_link(window, row) {
        window.tokens[row.gap()].iter().filter(|token| token.is_name()).count() <= NEAR
    } else {
        is_apart
            && window.line_count <= candidate.rows.len() + MOST_OTHER_LINES
            && stands_out(window, candidate)
    }
}

/// Whether rows are set apart just as their own two names are, as in `1,2,1,3`.
fn is_one_long_row(window: &Window, candidate: &Candidate) -> bool {
    candidate.rows.windows(2).any(|pair| {
        let (gap, between) = (pair[0].gap(), pair[0].end..pair[1].start);
        !gap.is_empty() && window.shapes[gap] == window.shapes[between]
    })
}

fn links_any_names(window: &Window, row: &Row) -> bool {
    let line = &window.lines[row.first];
    let has = |cues: &[Option<Cue>], cue| cues.contains(&Some(cue));
    let speaks_of_moving = || {
        let cues = &window.cues[line.clone()];
        line.len() > LONGEST_LINE || has(cues, Cue::Move) || has(cues, Cue::Disk)
    };
    let has_arrow =
        [Cue::Arrow, Cue::BackArrow].into_iter().any(|cue| has(&window.cues[row.gap()], cue));
    let is_adjacent = window.tokens[row.gap()].iter().all(|token| token.kind != Kind::Word);
    !row.names.into_iter().any(is_letter)
        && (has_arrow && is_adjacent && window.shapes[row.first] != NUMBER
            || has_from(window, row) && has_link(window, row) && speaks_of_moving())
}

/// Capitals that nothing on their line rivals, or a line of nothing but a few fields.
fn stands_out(window: &Window, candidate: &Candidate) -> bool {
    const MOST_FIELDS: usize = 4;
    // The first row may share its line with a prompt.
    let row = &candidate.rows[candidate.rows.len() / 2];
    let line = window.lines[row.first].clone();
    if line.len() > LONGEST_LINE {
        return false;
    }
    let rows = candidate.rows.iter().filter(|other| line.contains(&other.first)).count();
    let tokens = &window.tokens[line.clone()];

    if row.names.iter().all(|name| is_capital(name)) {
        return tokens.iter().filter(|token| is_capital(token.text)).count() == 2 * rows;
    }
    let is_plain = |index: usize| match window.tokens[index].kind {
        Kind::Mark => ",;|-()[]{}\"'".contains(window.tokens[index].text),
        kind => kind == Kind::Number || candidate.names.contains(&window.tokens[index].text),
    };
    tokens.iter().filter(|token| token.is_name()).count() <= MOST_FIELDS * rows
        && line.into_iter().all(is_plain)
}

/// `Disk 1 goes to C`. A source on the same line, or a hint of one, rules it out.
fn is_list_of_destinations(window: &Window, candidate: &Candidate) -> bool {
    let Candidate { rows, names, strays, .. } = candidate;
    let row = &rows[0];
    let is_labelled = window.cues[row.first - 1] == Some(Cue::Disk);
    let is_linked = has_link(window, row);
    let says_so = match rows.len() {
        ..3 => is_labelled && is_linked,
        3..LONG => is_linked && (is_labelled || candidate.has_disks_in(0)),
        LONG.. => {
            candidate.has_disks_in(0) && names.len() == 3
                || is_labelled && is_linked && names.iter().all(|name| is_letter(name))
        }
    };
    let could_be_source = |index: usize| {
        let text = window.tokens[index].text;
        let is_peg =
            text != "a" && (is_letter(text) || is_usual_name(text) || names.contains(&text));
        let is_number = window.shapes[index] == NUMBER;
        window.cues[index] == Some(Cue::From)
            || if is_number { row.gap().contains(&index) } else { is_peg }
    };
    let around =
        if candidate.is_inline(window) { row.gap() } else { window.lines[row.first].clone() };
    says_so
        && (names.len() > 1 || is_letter(names[0]) || is_usual_name(names[0]))
        && *strays < rows.len()
        && !candidate.spans_lines(window)
        && !around.filter(|&index| index != row.second).any(could_be_source)
}
