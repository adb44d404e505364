//! Several files, with a row for each.

use std::collections::BTreeSet;

use hanoi_notation::Options;
use hanoi_text::{table, with_commas};

use crate::list::Checked;
use crate::report::Report;

/// The column that names each program's toolchain. A table of lists goes without it.
const RUN_WITH: usize = 1;

pub struct Table {
    is_size_given: bool,
    rows: Vec<Vec<String>>,
    /// The sizes of the lists. A program's is chosen by us.
    sizes: BTreeSet<u32>,
}

impl Table {
    pub fn new(options: &Options) -> Table {
        let is_size_given = options.disks.is_some() || options.start.is_some();
        Table { is_size_given, rows: Vec::new(), sizes: BTreeSet::new() }
    }

    pub fn add(&mut self, name: &str, report: &Report) {
        self.sizes.extend(report.tool.is_none().then_some(report.disks));
        let mut row = vec![name.into(), report.tool.clone().unwrap_or_default()];
        let only = if report.is_size_fixed { " only" } else { "" };
        row.extend([report.verdict().into(), with_commas(report.disks) + only]);
        let mut error = report.faults.first().map(|fault| first_sentence(fault));
        if let Some(Checked { reading, judgement }) = &report.checked {
            let skipped = with_commas(reading.skipped_lines());
            row.extend([with_commas(judgement.moves), reading.pegs().join(", "), skipped]);
            error = judgement.first_error.map(|_| judgement.summary(reading.pegs())).or(error);
        } else {
            row.extend([const { String::new() }; 3]);
        }
        row.extend(error);
        self.rows.push(row);
    }

    pub fn add_unread(&mut self, name: &str) {
        self.rows.push(vec![name.into(), String::new(), "not read".into()]);
    }

    pub fn text(&self) -> String {
        let has_programs = self.rows.iter().any(|row| !row[RUN_WITH].is_empty());
        let disks = if self.is_size_given || has_programs { "Disks" } else { "Disks (inferred)" };
        let headings =
            ["File", "Run with", "Verdict", disks, "Moves", "Pegs", "Skipped lines", "First error"];
        let mut rows = [&[headings.map(String::from).to_vec()], &self.rows[..]].concat();
        if !has_programs {
            for row in &mut rows {
                row.remove(RUN_WITH);
            }
        }
        table(&rows)
    }

    pub fn warning(&self) -> Option<String> {
        let sizes: Vec<String> = self.sizes.iter().map(u32::to_string).collect();
        (sizes.len() > 1).then(|| {
            format!(
                "the lists differ in their number of disks ({}). A list that is cut short can be \
                 right for a smaller tower, so give --disks.",
                sizes.join(", ")
            )
        })
    }
}

fn first_sentence(text: &str) -> String {
    text.split_inclusive(". ").next().unwrap_or(text).trim_end().into()
}
