//! One of the two things to compare.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hanoi_notation::tidy;
use hanoi_runner::{Caps, Language};
use hanoi_text::printable;

use crate::source;

/// The most of a file that is kept for a text diff. Moves are compared as they stream.
const MOST_TEXT: usize = 4 << 20;

pub struct Side {
    pub(super) name: String,
    /// Whether it has lines that the user can look at.
    pub(super) is_file: bool,
    /// Whether it is known to be a list of no moves.
    pub(super) is_idle: bool,
    head: Vec<u8>,
    rest: Box<dyn Read>,
}

impl Side {
    pub fn file(path: &Path) -> Result<Side> {
        let name = printable(&path.to_string_lossy());
        let read_head = || {
            ensure!(!path.is_dir(), "it is a folder; name a lesson, or a file");
            let (mut file, mut head) = (File::open(path)?, Vec::new());
            Read::by_ref(&mut file).take(MOST_TEXT as u64 + 1).read_to_end(&mut head)?;
            Ok((head, file))
        };
        let (head, file) = read_head().with_context(|| format!("cannot read {name}"))?;
        Ok(Side { name, is_file: true, is_idle: false, head, rest: Box::new(file) })
    }

    /// What a source file prints for this number of disks.
    pub fn program(path: &Path, language: Language, disks: u32, caps: &Caps) -> Result<Side> {
        let name = printable(&path.to_string_lossy());
        let head = source::printed(path, language, disks, caps)
            .with_context(|| format!("cannot compare {name}"))?;
        Ok(Side { head, ..Side::output(&name, String::new()) })
    }

    /// What a lesson prints.
    pub fn output(name: &str, text: String) -> Side {
        let (name, head) = (name.into(), text.into_bytes());
        Side { name, is_file: false, is_idle: false, head, rest: Box::new(io::empty()) }
    }

    /// A technique's moves, one on each line.
    pub fn moves(name: &str, list: String) -> Side {
        Side { is_idle: list.is_empty(), ..Side::output(name, list) }
    }

    /// Whether it is the stored output of the lesson with this name.
    pub fn is_snapshot_of(&self, lesson: &str) -> bool {
        let source = format!("-{lesson}/tests/output.rs");
        tidy(&self.head).lines().take(2).any(|line| line.trim_end().ends_with(&source))
    }

    /// All of its bytes. This can be read only once.
    pub(super) fn bytes(&mut self) -> impl Read {
        self.head.as_slice().chain(&mut self.rest)
    }

    /// Its text, without the header of a snapshot or the spaces that end a line.
    pub(super) fn text(&self) -> Result<String> {
        let (name, limit) = (&self.name, MOST_TEXT >> 20);
        ensure!(
            self.head.len() <= MOST_TEXT,
            "{name} is past the {limit} MB limit of a text diff; use `diff`"
        );
        let text = tidy(&self.head);
        let snapshot =
            text.strip_prefix("---\nsource:").and_then(|rest| rest.split_once("\n---\n"));
        let body = snapshot.map_or(&text[..], |(_, body)| body);
        Ok(body.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect())
    }
}
