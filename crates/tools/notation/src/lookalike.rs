//! The ways in which text that is not a move can look like one.

use hanoi_core::Peg;

use crate::cues::{Cue, cue, is_link};
use crate::pegs::Pegs;
use crate::token::{Kind, Token, is_letter, tokens};
use crate::wording::{Fields, Part, Wording};

/// What programs print in place of a value that they do not have.
const NOTHINGS: [&str; 6] = ["none", "null", "nil", "undefined", "nan", "?"];

/// Whether `text` holds a move's wording, with a field that makes no sense. Above the first move,
/// a heading or a legend can have that wording too, so it takes more to tell.
pub fn has_bad_move(text: &str, wording: &Wording, pegs: &Pegs, is_above: bool) -> bool {
    let is_numeric =
        |name: &str| name.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    let is_akin = |name: &&str| match tokens(name).last() {
        Some(last) => last.is_name() && is_numeric(name) == is_numeric(&pegs.names[0]),
        None => !wording.is_bare(),
    };
    let is_known = |name: &&str| pegs.get(name).is_some();
    let is_like_peg = |name: &&str| {
        is_known(name)
            || is_akin(name) && (is_numeric(name) || is_letter(name))
            || NOTHINGS.iter().any(|nothing| nothing.eq_ignore_ascii_case(name))
    };
    let is_bad = |at: usize, fields: Fields| {
        let names = fields.from.into_iter().chain([fields.to]).map(|name| &text[name]);
        let names: Vec<&str> = names.collect();
        if names.iter().all(is_known) && wording.read(text, at, &pegs.names).is_some() {
            return false;
        }
        let has_peg = names.iter().any(is_known) || names.len() == 1;
        let (starts_line, ends_well) =
            (text[..at].trim().is_empty(), wording.ends_well(text, fields.end));
        let has_disk_field = wording.parts.contains(&Part::Disk);
        // A heading has a word where the moves have their disk.
        let is_in_place =
            !is_above && starts_line && ends_well && fields.disk.is_some() == has_disk_field;
        if !wording.is_wordless() {
            return has_peg
                || fields.disk.is_some()
                || names.iter().all(is_like_peg)
                || is_in_place;
        }
        // With no words to go by, it is the names that have to look like those of a move.
        let has_disk = has_disk_field && !wording.is_bare();
        let has_arrow = wording.literals().any(|mark| is_link(cue(mark)));
        let is_apart = starts_line && !wording.parts.contains(&Part::Joint);
        ends_well
            && (names.iter().all(is_like_peg) && (is_apart || !wording.is_bare())
                || names.iter().all(is_akin) && has_peg && (has_disk || !is_above)
                || is_in_place && (has_disk || has_arrow && (has_peg || names.iter().all(is_akin))))
    };
    let mut starts = tokens(text).take(if wording.starts_line { 1 } else { usize::MAX });
    starts.any(|Token { at, .. }| {
        wording.read_loosely(text, at).is_some_and(|fields| is_bad(at, fields))
    })
}

/// Whether `text` gives the size of the tower and leads up to something: `Solving for 3 disks:`.
/// A prompt cannot know the size, though it may give a range.
pub fn announces_size(text: &str) -> bool {
    let line: Vec<Token> = tokens(text).collect();
    let mut numbers = (0..line.len()).filter(|&index| line[index].kind == Kind::Number);
    let is_size = |index: usize| {
        cue(line[index + 1].text) == Some(Cue::Disk)
            || text[..line[index].at].trim_end().ends_with(['=', '(']) && !text.contains(['<', '>'])
    };
    line.last().is_some_and(|last| last.kind == Kind::Mark)
        && numbers.next().is_some_and(is_size)
        && numbers.next().is_none()
}

/// The pegs of a move that follows such an announcement in `text`.
pub fn announced_move(text: &str, wordings: &[Wording], pegs: &Pegs) -> Option<[Peg; 2]> {
    tokens(text).find_map(|Token { at, .. }| {
        let fields = wordings.iter().find_map(|wording| wording.read(text, at, &pegs.names))?;
        let journey = [pegs.get(&text[fields.from?])?, pegs.get(&text[fields.to])?];
        announces_size(&text[..at]).then_some(journey)
    })
}

/// Whether `text` could be a move in other words. A drawing of the towers names one peg or all of
/// them, and so does the trace of a call.
pub fn resembles_move(text: &str, wordings: &[Wording], pegs: &Pegs) -> bool {
    let line: Vec<Token> = tokens(text).collect();
    let mentions = mentions(&line, wordings, pegs);
    let are_numbers = mentions.iter().all(|&(index, _)| line[index].kind == Kind::Number);
    let has_most_words = |wording: &Wording| {
        let is_here = |word: &&str| line.iter().any(|token| token.text.eq_ignore_ascii_case(word));
        let (all, here) = (wording.words().count(), wording.words().filter(is_here).count());
        here >= 2 && (here == all || 2 * here > all && (are_numbers || mentions.len() < 3))
    };
    if wordings.iter().any(has_most_words) {
        return true;
    }
    if !are_numbers {
        return mentions.len() == 2;
    }
    // Numbers are everywhere, so these have to be linked, or else stand as the moves' own do.
    let is_plain = |token: &Token| token.kind != Kind::Word && !":[|".contains(token.text);
    let stand_alike =
        |wording: &Wording| wording.is_inline || wording.is_wordless() && line.iter().all(is_plain);
    journey(text, wordings, pegs).is_some()
        || mentions.len() >= 2 && wordings.iter().any(stand_alike)
}

/// The first two pegs in `text` that have an arrow or a word such as "to" between them.
pub fn journey(text: &str, wordings: &[Wording], pegs: &Pegs) -> Option<[Peg; 2]> {
    let line: Vec<Token> = tokens(text).collect();
    let is_linked = |pair: &&[(usize, Peg)]| {
        let between = &line[pair[0].0 + 1..pair[1].0];
        between.iter().any(|token| is_link(cue(token.text)))
            && between.iter().all(|token| token.text != "[")
    };
    mentions(&line, wordings, pegs).windows(2).find(is_linked).map(|pair| [pair[0].1, pair[1].1])
}

/// Where `line` names a peg. The article in "Move a disk" is not peg A.
fn mentions(line: &[Token], wordings: &[Wording], pegs: &Pegs) -> Vec<(usize, Peg)> {
    let is_literal = |text| wordings.iter().flat_map(Wording::words).any(|word| word == text);
    let is_article = |text| text == "a" && !pegs.names.iter().any(|name| name == text);
    let peg = |text| pegs.get(text).filter(|_| !is_literal(text) && !is_article(text));
    line.iter().enumerate().filter_map(|(index, token)| Some((index, peg(token.text)?))).collect()
}
