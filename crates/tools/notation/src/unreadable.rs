//! Tells what a text is, if it is not a list of moves, so that it is not misread as one.

use hanoi_text::excerpt;

use crate::cues::{cue, is_link};
use crate::error::Error;
use crate::pegs::is_usual_name;
use crate::token::{Token, is_letter, tokens};

/// A text shows what it is within this many lines.
const LINES: usize = 200;

/// A workbook, a PDF, rich text, or anything else that is thick with control characters.
pub fn is_binary(text: &str) -> bool {
    let controls = text.bytes().take(1000).filter(|&byte| byte < b'\x07').count();
    controls > 10 || ["PK\x03\x04", "%PDF", "{\\rtf"].iter().any(|magic| text.starts_with(magic))
}

fn lines(text: &str) -> impl Iterator<Item = Vec<Token<'_>>> {
    text.lines().take(LINES).map(|line| tokens(line).collect())
}

/// Whether the numbers are the same few disks again and again, each once in every drawing.
pub fn repeats_its_disks(text: &str) -> bool {
    let rows: Vec<Vec<Token>> = lines(text).filter(|line| !line.is_empty()).collect();
    let mut disks = Vec::new();
    for row in &rows {
        let is_label = |index: usize| {
            row.get(index + 1).is_some_and(|next| next.text == ":")
                || index > 0 && row[index - 1].is_word() && !is_letter(row[index - 1].text)
        };
        let numbers = (0..row.len()).filter(|&index| !is_label(index));
        let numbers: Vec<usize> =
            numbers.filter_map(|index| row[index].text.parse().ok()).collect();
        if numbers.iter().filter(|&&disk| disk == 1).count() > 1 {
            return false;
        }
        disks.extend(numbers);
    }
    // Moves do so too, if each is two pegs such as `0 2`, or names all three as `1 3 2` does.
    let with_numbers = |count: usize| {
        rows.iter()
            .filter(|row| row.iter().filter(|token| token.is_number()).count() == count)
            .count()
    };
    let are_most = |count| 4 * with_numbers(count) > 3 * (rows.len() - with_numbers(0));
    let are_alike = rows[rows.len() / 3..]
        .windows(2)
        .take(3)
        .all(|two| two[0].iter().map(Token::shape).eq(two[1].iter().map(Token::shape)));
    let could_be_moves = are_most(2) || are_most(3) && !disks.contains(&0) && are_alike;
    disks.retain(|&disk| disk > 0);
    let size = disks.iter().copied().max().unwrap_or(0);
    let is_tower = |drawing: &[usize]| (1..=size).all(|disk| drawing.contains(&disk));
    !could_be_moves && size > 1 && disks.len() / size >= 3 && disks.chunks_exact(size).all(is_tower)
}

/// Whether text without moves draws the towers, with numbers or with marks alone.
pub fn draws_towers(text: &str) -> bool {
    let is_picture = |line: &Vec<Token>| {
        line.iter().filter(|token| token.is_one_of("|│┃║")).count() > 0
            && !line.iter().any(|token| token.is_word() && !is_letter(token.text))
    };
    repeats_its_disks(text) || lines(text).filter(is_picture).count() >= 4
}

/// The refusal, if most lines stop just where a destination should be: `1,1,A,` or `from A to`.
pub fn lacks_destinations(text: &str) -> Option<Error> {
    let stops_short = |line: &Vec<Token>| match line[..] {
        [.., before, peg, last] if is_usual_name(peg.text) => {
            let is_empty_cell = last.is_one_of(",;") && before.text == last.text;
            is_empty_cell || is_link(cue(last.text))
        }
        [.., peg, one, other] => is_usual_name(peg.text) && one.text == "|" && other.text == "|",
        _ => false,
    };
    let rows: Vec<Vec<Token>> = lines(text).collect();
    let first = rows.iter().position(stops_short)?;
    let are_most = 2 * rows.iter().filter(|row| stops_short(row)).count()
        >= rows.iter().filter(|row| !row.is_empty()).count();
    let text = excerpt(text.lines().nth(first)?);
    are_most.then_some(Error::NoDestination { line: first as u64 + 1, text })
}
