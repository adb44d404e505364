//! One of the two things to compare.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use hanoi_notation::{printable, tidy};

/// The most of a file that is kept for a text diff. Moves are compared as they stream.
const MOST_TEXT: usize = 4 << 20;

pub struct Side {
    pub name: String,
    /// Whether it has lines that the user can look at.
    pub is_file: bool,
    /// Whether it is a technique with no disks to move.
    pub is_idle: bool,
    head: Vec<u8>,
    rest: Box<dyn Read>,
}

impl Side {
    /// Each is the file at its path if there is one, and otherwise the lesson of that name.
    pub fn open_both([a, b]: [&Path; 2], disks: u32) -> Result<[Side; 2]> {
        Ok(match (Side::file(a)?, Side::file(b)?) {
            (Some(a), Some(b)) => [a, b],
            (None, Some(b)) => [Side::lesson(a, disks, &b.head)?, b],
            (Some(a), None) => {
                let b = Side::lesson(b, disks, &a.head)?;
                [a, b]
            }
            (None, None) => [Side::lesson(a, disks, &[])?, Side::lesson(b, disks, &[])?],
        })
    }

    fn file(path: &Path) -> Result<Option<Side>> {
        let name = printable(&path.to_string_lossy());
        if !name.contains(['.', '/', '\\']) && !path.is_file() {
            return Ok(None);
        }
        let read_head = || {
            ensure!(!path.is_dir(), "it is a folder; name a lesson, or a file");
            let (mut file, mut head) = (File::open(path)?, Vec::new());
            Read::by_ref(&mut file).take(MOST_TEXT as u64 + 1).read_to_end(&mut head)?;
            Ok((head, file))
        };
        let (head, file) = read_head().with_context(|| format!("cannot read {name}"))?;
        Ok(Some(Side { name, is_file: true, is_idle: false, head, rest: Box::new(file) }))
    }

    /// Its technique's moves, or its output if that is what the `other` side is a snapshot of.
    fn lesson(name: &Path, disks: u32, other: &[u8]) -> Result<Side> {
        let name = printable(&name.to_string_lossy());
        let lesson = hanoi_course::find(&name)
            .map_err(|why| Error::msg(format!("there is no file {name}, and {why}")))?;
        lesson.limit.check(disks).map_err(Error::msg)?;
        let source = format!("-{}/tests/output.rs", lesson.name);
        let is_own = tidy(other).lines().take(2).any(|line| line.trim_end().ends_with(&source));
        let technique = lesson.technique.filter(|_| !is_own);
        let mut head = Vec::new();
        match technique {
            Some(technique) => technique(disks, &mut |step| {
                writeln!(head, "{step}").expect("writing to a vector cannot fail");
            }),
            None => head = lesson.output(disks).into_bytes(),
        }
        let is_idle = technique.is_some() && disks == 0;
        Ok(Side {
            name: lesson.name.into(),
            is_file: false,
            is_idle,
            head,
            rest: Box::new(io::empty()),
        })
    }

    /// All of its bytes. This can be read only once.
    pub fn bytes(&mut self) -> impl Read {
        self.head.as_slice().chain(&mut self.rest)
    }

    /// Its text, without the header of a snapshot or the spaces that end a line.
    pub fn text(&self) -> Result<String> {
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
