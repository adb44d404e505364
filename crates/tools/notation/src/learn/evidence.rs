//! The signs that two columns hold pegs.

use super::affixes::share_name;
use super::table::{LONG, MANY, Table};
use crate::cues::{Cue, cue};
use crate::pegs::{belong_together, is_role};
use crate::token::{Token, has_prefix, holds, is_capital, is_letter, is_like_disks};

/// How many of the two columns vary as pegs do: among three names, differing within a row.
pub fn varying(table: &Table) -> usize {
    let count = table.columns.iter().filter(|&&column| table.varies(column)).count();
    let are_usual = || belong_together(&table.names);
    // One stray line does not make the first words of every move vary.
    let strays = table.moves.iter().filter(|names| **names != table.moves[table.moves.len() / 2]);
    let could_be_pegs = !table.lacks_source
        && (strays.count() > 1 || table.moves.len() < LONG || are_usual() || table.has_link())
        && table.moves.len() >= MANY
        && (table.names.len() == 3 || count == 2 && !table.is_numeric())
        && (share_name(&table.moves) || count == 1 && are_usual())
        // A wrong list may move a disk to its own peg, but not often.
        && 4 * table.standstills() <= table.moves.len()
        // Three lines of prose can start with the same few words.
        && (table.is_whole(1) || table.moves.len() >= LONG || are_usual());
    if could_be_pegs { count } else { 0 }
}

/// Whether the names are letters, or are usual, or have been made `known` by another line.
pub fn is_familiar(table: &Table, known: &[&str]) -> bool {
    let all = |is: &dyn Fn(&str) -> bool| table.names.iter().all(|name| is(name));
    all(&is_capital)
        || all(&|name| holds(known, name))
        // `o` is a word in several languages.
        || all(&|name| is_letter(name) && !is_capital(name) && name != "o")
        || !is_letter(table.names[0]) && belong_together(&table.names)
}

/// Whether words or an arrow say that these are pegs. The less the names show it, the more it takes.
pub fn is_marked(table: &Table, are_like_pegs: bool, known: &[&str]) -> bool {
    if are_like_pegs {
        return table.has_link() || table.has_from() && !table.has_rival();
    }
    let has_arrow = table.gap_has(Cue::Arrow) || table.gap_has(Cue::BackArrow);
    let mut words = table.gap().filter(|&column| table.cue(column).is_none());
    let has_prose = words.any(|column| table.row[column].is_word() && !table.is_repeated(column));
    let tells_of_moves = table.row.iter().any(Token::is_number)
        || table.speaks_of_move()
        || table.rows.cues.contains(&Some(Cue::Disks))
        || table.names.iter().any(|name| holds(known, name))
        || table.moves.len() > 1;
    (!table.is_numeric() || table.names_its_disk() && table.has_from())
        && table.has_link()
        && (!has_prose && (has_arrow || table.moves.len() >= MANY && share_name(&table.moves))
            || table.has_from() && tells_of_moves)
}

/// Names that nothing beside them rivals, or a row that ends in nothing but a few numbers.
pub fn is_alone(table: &Table, known: &[&str]) -> bool {
    /// A banner, a prompt and a total. Among more lines, two names can meet by chance.
    const MOST_OTHER_LINES: usize = 6;
    /// A counter, a disk and two pegs.
    const MOST_FIELDS: usize = 4;
    let (row, name) = (table.row, table.names[0]);
    let is_field = |column: &usize| row[*column].is_number() || table.columns.contains(column);
    let is_plain = |column: &usize| {
        is_field(column)
            || row[*column].is_one_of(",;|-.()[]{}\"'")
            || table.is_repeated(*column)
            || table.cue(*column) == Some(Cue::Move)
    };
    let plain = (0..row.len()).rev().take_while(is_plain);
    let (start, fields) = (row.len() - plain.clone().count(), plain.filter(is_field).count());
    let stands_out = if is_capital(name) {
        row.iter().filter(|token| is_capital(token.text)).count() == 2
    } else if table.is_numeric() && !has_prefix(row, table.columns[0])
        || is_letter(name) && table.moves.len() < MANY
    {
        fields <= MOST_FIELDS && (start == 0 || fields > 2 && start <= table.columns[0])
    } else {
        true
    };
    let is_heading = table.rows.cues.contains(&Some(Cue::Disk))
        && table.moves.len() == 1
        && table.names.iter().all(|name| is_role(name))
        && !row.iter().any(Token::is_number);
    let is_stated_by_title = table.moves[0] == known;
    (stands_out || is_stated_by_title)
        && !is_heading
        && 2 * table.standstills() < table.moves.len()
        && table.window.line_count <= table.size + MOST_OTHER_LINES
}

/// `Disk 1 goes to C`. A source in the same row, or a hint of one, rules it out.
pub fn gives_destinations(table: &Table, is_familiar: bool) -> bool {
    let [disk, peg] = table.columns;
    let are_disks = is_like_disks(&table.cells(disk));
    let says_so = table.has_link() && (table.is_called_disk(disk) || are_disks)
        || are_disks
            // Under the heading "from", the pegs are sources.
            && table.headings() != [Cue::From]
            && table.moves.len() >= LONG
            && table.names.len() == 3
            && table.is_whole(1);
    let could_be_source = |column: usize| match table.row[column] {
        token if token.is_number() => table.gap().contains(&column),
        token => column != peg && (table.is_like_peg(column) || cue(token.text) == Some(Cue::From)),
    };
    says_so
        && (table.names.len() > 1
            || is_familiar
            || !table.row.get(peg + 1).is_some_and(Token::is_word))
        && !(0..table.row.len()).any(could_be_source)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::table::ask;

    #[test]
    fn pegs_vary_among_three_names() {
        assert_eq!(ask("oak / elm\noak / ash\nelm / ash", "/", varying), 2);
        assert_eq!(ask("A / C\nA / B\nA / C", "/", varying), 1);
        assert_eq!(ask("A / A\nB / B\nC / C", "/", varying), 0);
    }

    #[test]
    fn unusual_names_need_more_than_the_word_to() {
        let is_marked = |text| ask(text, "to", |table| is_marked(table, false, &[]));
        assert!(is_marked("Move from oak to ash"));
        assert!(!is_marked("Welcome to Hogwarts"));
    }
}
