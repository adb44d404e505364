//! A CSV file whose cells can be changed without touching any other byte of it.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

pub struct Table {
    bytes: Vec<u8>,
    pub separator: u8,
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Row {
    /// Trimmed, and without their quotes.
    pub cells: Vec<String>,
    /// Where each cell is in the file, with its quotes.
    spans: Vec<Range<usize>>,
}

impl Row {
    /// Excel leaves out empty cells at the end of a row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Table {
    /// Reads `bytes`, in UTF-8 or any other encoding that agrees with ASCII. Blank rows are left out.
    pub fn read(bytes: &[u8], separator: u8) -> Table {
        let mut reader = ReaderBuilder::new().delimiter(separator).build();
        let (mut rows, mut row) = (Vec::new(), Row::default());
        let mut buffer = vec![0; bytes.len() + 1];
        let (mut start, mut read, mut written) = (0, 0, 0);
        loop {
            let (result, taken, given) = reader.read_field(&bytes[read..], &mut buffer[written..]);
            (read, written) = (read + taken, written + given);
            let record_end = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::InputEmpty => continue,
                ReadFieldResult::End | ReadFieldResult::OutputFull => break,
            };
            row.cells.push(String::from_utf8_lossy(&buffer[..written]).trim().to_owned());
            // What ends a cell is one byte, except at the end of the file.
            row.spans.push(start..read - usize::from(taken > 0));
            (start, written) = (read, 0);
            if record_end {
                rows.push(std::mem::take(&mut row));
            }
        }
        rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
        Table { bytes: bytes.to_vec(), separator, rows }
    }

    /// The file from the row `first` on, with each `(row, text)` of `changes` put in `column`.
    /// The changes are in the order of their rows.
    pub fn with_changes(
        &self,
        first: usize,
        column: usize,
        changes: &[(usize, String)],
    ) -> Vec<u8> {
        const MARK: &[u8] = "\u{feff}".as_bytes();
        let mut changed = if self.bytes.starts_with(MARK) { MARK.to_vec() } else { Vec::new() };
        let mut copied = self.rows[first].spans[0].start.max(changed.len());
        copied += self.bytes[copied..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        for (row, text) in changes {
            let spans = &self.rows[*row].spans;
            let end = spans[spans.len() - 1].end;
            let span = spans.get(column).cloned().unwrap_or(end..end);
            changed.extend(&self.bytes[copied..span.start]);
            changed.extend(vec![self.separator; (column + 1).saturating_sub(spans.len())]);
            let quote = if text.as_bytes().contains(&self.separator) { "\"" } else { "" };
            changed.extend(format!("{quote}{text}{quote}").bytes());
            copied = span.end;
        }
        changed.extend(&self.bytes[copied..]);
        changed
    }
}
