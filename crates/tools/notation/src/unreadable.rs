//! Tells what a text is, if it is not a list of moves, so that it is not misread as one.

use hanoi_text::excerpt;

use crate::cues::{cue, cues, is_direction, is_link};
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
    let rows: Vec<Vec<Token>> =
        lines(text).filter(|line| !unlabelled_numbers(line).is_empty()).collect();
    let numbers: Vec<Vec<usize>> = rows.iter().map(|row| unlabelled_numbers(row)).collect();
    // Moves do so too, if each is two pegs such as `0 2`, or names all three as `1 3 2` does.
    let most_have =
        |count| 4 * numbers.iter().filter(|row| row.len() == count).count() >= 3 * rows.len();
    let is_alike =
        |two: &[Vec<Token>]| two[0].iter().map(Token::shape).eq(two[1].iter().map(Token::shape));
    let mut disks = numbers.concat();
    let could_be_moves = most_have(2)
        || most_have(3)
            && !disks.contains(&0)
            && rows[rows.len() / 3..].windows(2).take(3).all(is_alike)
        || numbers.iter().any(|row| row.iter().filter(|&&disk| disk == 1).count() > 1);

    disks.retain(|&disk| disk > 0);
    let size = disks.iter().copied().max().unwrap_or(0);
    let is_tower = |drawing: &[usize]| (1..=size).all(|disk| drawing.contains(&disk));
    !could_be_moves && size > 1 && disks.len() / size >= 3 && disks.chunks_exact(size).all(is_tower)
}

/// The numbers in a line, without those of `Step 4` or `1:`.
fn unlabelled_numbers(line: &[Token]) -> Vec<usize> {
    let is_label = |index: usize| {
        line.get(index + 1).is_some_and(|next| next.text == ":")
            || line[..index].last().is_some_and(|word| word.is_word() && !is_letter(word.text))
    };
    (0..line.len())
        .filter(|&index| !is_label(index))
        .filter_map(|index| line[index].text.parse().ok())
        .collect()
}

/// Whether more lines than a title and a total say that something goes somewhere.
pub fn tells_of_moves(text: &str) -> bool {
    lines(text).filter(|line| cues(line).into_iter().any(is_direction)).count() > 2
}

/// Whether text without moves draws the towers, with numbers or with marks alone.
pub fn draws_towers(text: &str) -> bool {
    let is_picture = |line: &Vec<Token>| {
        line.iter().any(|token| token.is_one_of("|│┃║"))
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
