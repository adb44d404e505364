//! The signs that two columns hold pegs.

use super::affixes::share_name;
use super::table::{LONG, MANY, Table};
use crate::cues::{Cue, cue};
use crate::pegs::belong_together;
use crate::token::{is_capital, is_like_disks, is_prefix};

/// How many of the two columns vary as pegs do: among three names, differing within a row.
pub fn varying(table: &Table) -> usize {
    let count = table.columns.iter().filter(|&&column| table.varies(column)).count();
    let are_usual = || belong_together(&table.names);
    let could_be_pegs = !table.lacks_source
        && table.moves.len() >= MANY
        && table.names.len() == 3
        && (share_name(&table.moves) || count == 1 && are_usual())
        // A wrong list may move a disk to its own peg, but not often.
        && 4 * table.standstills() <= table.moves.len()
        // Three lines of prose can start with the same few words.
        && (table.is_whole(1) || table.moves.len() >= LONG || are_usual());
    if could_be_pegs { count } else { 0 }
}

/// Whether the names are capital letters, or are usual.
pub fn is_familiar(table: &Table) -> bool {
    table.names.iter().all(|name| is_capital(name)) || belong_together(&table.names)
}

/// Whether words or an arrow say that these are pegs. The less the names show it, the more it takes.
pub fn is_marked(table: &Table, are_like_pegs: bool) -> bool {
    if are_like_pegs {
        return table.has_link() || table.has_from() && !table.has_rival();
    }
    let is_prose = |column: usize| table.row[column].is_name() && !table.is_repeated(column);
    let has_arrow = table.gap_has(Cue::Arrow) && !table.gap().any(is_prose);
    // Any sentence may go from one thing to another, so a single row has to name its disk.
    let comes_again = table.moves.len() > 1 && (table.has_from() || has_arrow);
    !table.is_numeric()
        && table.has_link()
        && (comes_again || table.has_from() && table.names_its_disk())
}

/// Names that nothing beside them rivals, or a row of nothing but a few fields.
pub fn is_alone(table: &Table) -> bool {
    /// A banner, a prompt and a total. Among more lines, two names can meet by chance.
    const MOST_OTHER_LINES: usize = 6;
    /// A counter, a disk and two pegs.
    const MOST_FIELDS: usize = 4;
    let row = table.row;
    let is_field = |&column: &usize| row[column].is_number() || table.columns.contains(&column);
    let is_plain = |column: usize| {
        is_field(&column) || is_prefix(row, column) || row[column].is_one_of(",;:|-.()[]{}\"'")
    };
    let stands_out = if is_capital(table.names[0]) {
        row.iter().filter(|token| is_capital(token.text)).count() == 2
    } else {
        (0..row.len()).all(is_plain) && (0..row.len()).filter(is_field).count() <= MOST_FIELDS
            || !table.is_numeric() && table.moves.len() >= MANY
    };
    stands_out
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
            && table.names.len() == 3 && table.is_whole(1);
    let could_be_source = |column: usize| match table.row[column] {
        token if token.is_number() => table.gap().contains(&column),
        token => column != peg && (table.is_like_peg(column) || cue(token.text) == Some(Cue::From)),
    };
    says_so && (table.names.len() > 1 || is_familiar) && !(0..table.row.len()).any(could_be_source)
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
        let is_marked = |text| ask(text, "to", |table| is_marked(table, false));
        assert!(is_marked("Move disk 1 from oak to ash"));
        assert!(!is_marked("Welcome to Hogwarts"));
    }
}
