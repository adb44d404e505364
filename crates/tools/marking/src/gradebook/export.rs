//! Understands a Canvas gradebook or a Moodle worksheet: its students, and the column for the marks.

use anyhow::{Context, Result, bail, ensure};
use hanoi_text::{did_you_mean, printable};

use super::table::{Row, Table};
use crate::student::System;

/// How many rows a title may take, above the headings.
const LONGEST_TITLE: usize = 10;
/// The columns that Canvas finds by their places. An export has only some of them.
const CANVAS_LEADING: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];

pub struct Export {
    pub table: Table,
    pub system: System,
    /// The index of the row of headings.
    pub header: usize,
    /// The index of the column for the marks.
    pub column: usize,
    /// That column's most points, as the file writes the number.
    pub maximum: Option<String>,
    pub people: Vec<Person>,
}

/// A student's row.
pub struct Person {
    pub row: usize,
    pub id: String,
    pub name: String,
    /// The cells before the marks: the name, logins, and so on.
    pub details: Vec<String>,
}

impl Export {
    pub fn read(bytes: &[u8], heading: Option<&str>) -> Result<Export> {
        ensure!(!bytes.starts_with(b"PK"), "it is a workbook; save it as CSV");
        // Excel's "Unicode Text" is UTF-16, whose bytes cannot be kept as they are.
        let is_utf_16 = [b"\xff\xfe", b"\xfe\xff"].iter().any(|mark| bytes.starts_with(*mark));
        let recoded = is_utf_16.then(|| format!("\u{feff}{}", hanoi_text::decode(bytes)));
        let bytes = recoded.as_ref().map_or(bytes, |text| text.as_bytes());
        let recognise = |separator| {
            let table = Table::read(bytes, separator);
            let at = |header| Some((system_of(table.rows.get(header..)?)?, header));
            (0..LONGEST_TITLE).find_map(at).map(|(system, header)| (table, system, header))
        };
        let (table, system, header) = b",;\t".iter().copied().find_map(recognise).context(
            "it is neither Canvas's gradebook, which starts with the columns Student and ID, nor \
             Moodle's worksheet, whose rows start like \"Participant 123\"; export it again, and \
             keep the order of the columns",
        )?;
        let (headings, rows) = (&table.rows[header], &table.rows[header + 1..]);
        let (column, maximum, ids) = match system {
            System::Canvas => canvas_columns(headings, rows, heading)?,
            System::Moodle => moodle_columns(headings, rows, heading)?,
        };
        let first_marks = headings.cells.iter().position(|it| assignment(it).is_some());
        let details = first_marks.filter(|_| system == System::Canvas).unwrap_or(column);
        let person = |(row, cells): (usize, &Row)| {
            let (id, name) = match system {
                System::Canvas => (canvas_id(cells.cell(ids))?, cells.cells[..ids].join(", ")),
                System::Moodle => {
                    (last_digits(cells.cell(0))?.to_owned(), cells.cell(1).to_owned())
                }
            };
            let details = cells.cells.iter().take(details).cloned().collect();
            Some(Person { row, id, name: printable(&name), details })
        };
        let people = (header + 1..).zip(rows).filter_map(person).collect();
        Ok(Export { system, header, column, maximum, people, table })
    }

    pub fn heading(&self) -> String {
        printable(self.table.rows[self.header].cell(self.column))
    }
}

/// The system whose export has its headings in the first of `rows`.
fn system_of(rows: &[Row]) -> Option<System> {
    let headings = rows.first()?;
    let is_identifier = |row: &Row| {
        last_digits(row.cell(0)).is_some() && row.cell(0).starts_with(char::is_alphabetic)
    };
    let is_full = headings.cells.iter().filter(|cell| !cell.is_empty()).count() >= 4;
    let has = |heading| position(headings, heading).is_some();
    // Our own CSV of marks has `student` and `id` too.
    let has_names = has("Student") || has("LastName") && has("FirstName");
    if has_names && has("ID") && !has("total") {
        Some(System::Canvas)
    } else {
        (is_full
            && plain(headings.cell(0)) != "student"
            && !is_identifier(headings)
            && is_identifier(rows.get(1)?))
        .then_some(System::Moodle)
    }
}

/// The column for the marks, its maximum, and the column of ids.
type Columns = (usize, Option<String>, usize);

fn canvas_columns(headings: &Row, rows: &[Row], wanted: Option<&str>) -> Result<Columns> {
    let leading: Vec<_> =
        CANVAS_LEADING.into_iter().filter(|it| position(headings, it).is_some()).collect();
    ensure!(
        leading.iter().enumerate().all(|(at, heading)| position(headings, heading) == Some(at)),
        "its columns have been moved, and Canvas imports a gradebook only if it starts with {}. \
         Put those first, in that order, or export it again",
        leading.join(", ")
    );
    let titles = headings.cells.iter().enumerate();
    let titles: Vec<_> = titles.filter_map(|(at, cell)| Some((at, assignment(cell)?))).collect();
    ensure!(!titles.is_empty(), "it has no assignment, with a heading such as \"Week 1 (1234)\"");
    let fits = |&&(at, title): &&(usize, &str)| {
        wanted.is_none_or(|it| [title, headings.cell(at)].map(plain).contains(&plain(it)))
    };
    let column = match (&titles.iter().filter(fits).collect::<Vec<_>>()[..], wanted) {
        ([(column, _)], _) => *column,
        ([], Some(wanted)) => {
            return Err(no_column(wanted, titles.iter().map(|(_, title)| *title)));
        }
        (several, _) => {
            let all: Vec<_> =
                several.iter().map(|(at, _)| format!("{:?}", headings.cell(*at))).collect();
            bail!("choose the assignment with --column: {}", all.join(", "))
        }
    };
    let ids = position(headings, "ID").expect("this is how Canvas's was recognised");
    // The row "Points Possible" has no id.
    let maxima = rows.iter().filter(|row| row.cell(ids).is_empty()).map(|row| row.cell(column));
    Ok((column, maxima.into_iter().find(|cell| number(cell).is_some()).map(String::from), ids))
}

fn moodle_columns(headings: &Row, rows: &[Row], wanted: Option<&str>) -> Result<Columns> {
    let all = || headings.cells.iter().map(String::as_str);
    let column = match (position(headings, wanted.unwrap_or("Grade")), wanted) {
        (Some(column), _) => column,
        (None, Some(wanted)) => return Err(no_column(wanted, all())),
        (None, None) => bail!(
            "it has no column \"Grade\"; name the one for the marks with --column: {}",
            printable(&all().collect::<Vec<_>>().join(", "))
        ),
    };
    // In any language, the maximum comes next. A scale has its words there.
    let maximum = rows.iter().map(|row| row.cell(column + 1)).find(|it| number(it).is_some());
    ensure!(
        column > 0 && maximum.is_some(),
        "{:?} has no maximum in the column after it, so it is not a grade in points; name the \
         right one with --column",
        headings.cell(column)
    );
    Ok((column, maximum.map(String::from), 0))
}

fn no_column<'a>(wanted: &str, headings: impl Iterator<Item = &'a str>) -> anyhow::Error {
    let advice = did_you_mean(wanted, &headings.collect::<Vec<_>>());
    anyhow::anyhow!("it has no column {wanted:?} for marks; {}", printable(&advice))
}

fn position(headings: &Row, wanted: &str) -> Option<usize> {
    headings.cells.iter().position(|cell| plain(cell) == plain(wanted))
}

/// The title in `Title (assignment id)`.
fn assignment(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title.trim())
}

/// An id is text, as a long one has more digits than a number can hold. Excel may have added `.00`.
fn canvas_id(cell: &str) -> Option<String> {
    let is_zeros = |fraction: &str| fraction.len() <= 2 && fraction.bytes().all(|it| it == b'0');
    let whole = cell.rsplit_once(['.', ',']).filter(|it| is_zeros(it.1)).map_or(cell, |it| it.0);
    whole.starts_with(|c: char| c.is_ascii_digit()).then(|| printable(whole))
}

fn last_digits(text: &str) -> Option<&str> {
    let start = text.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    (start < text.len()).then_some(&text[start..])
}

/// A name without its case, spacing and punctuation.
pub fn plain(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// A number whose last dot or comma is its decimal point, as Canvas reads one.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    format!("{}.{fraction}", whole.replace(['.', ','], ""))
        .parse()
        .ok()
        .filter(|_| !cell.is_empty())
}
