//! Several files, with a row for each.

use std::collections::BTreeSet;

use hanoi_notation::Options;
use hanoi_text::{table, with_commas};

use crate::list::Checked;
use crate::report::Report;

pub struct Table {
    rows: Vec<Vec<String>>,
    sizes: BTreeSet<u32>,
}

impl Table {
    pub fn new(options: &Options) -> Table {
        let is_inferred = options.disks.is_none() && options.start.is_none();
        let disks = if is_inferred { "Disks (inferred)" } else { "Disks" };
        let headings = ["File", "Verdict", disks, "Moves", "Pegs", "Skipped lines", "First error"];
        Table { rows: vec![headings.map(String::from).to_vec()], sizes: BTreeSet::new() }
    }

    pub fn add(&mut self, name: &str, report: &Report) {
        self.sizes.insert(report.disks);
        let mut row = vec![name.into(), report.verdict().into()];
        row.extend([with_commas(report.disks), with_commas(report.moves)]);
        if let Some(Checked { reading, judgement }) = &report.checked {
            row.extend([reading.pegs().join(", "), with_commas(reading.skipped_lines())]);
            row.extend(judgement.first_error.map(|_| judgement.summary(reading.pegs())));
        }
        self.rows.push(row);
    }

    pub fn add_unread(&mut self, name: &str) {
        self.rows.push(vec![name.into(), "not read".into()]);
    }

    pub fn text(&self) -> String {
        table(&self.rows)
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
