//! What Linux can do for a writer whose output is a pipe.
//!
//! `write` copies text into the pipe. `splice` only lends the pipe the pages of a file that hold
//! the text, so a block can be sent any number of times and never copied on our side.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::File;
use std::io::{self, Write};

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::pipe::{SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, splice};
use rustix::process::{Resource, getrlimit};

use crate::block::Block;

/// The most that Linux grants by default. In a wider pipe, the two ends wait for each other less.
const WIDTH: usize = 1 << 20;

pub struct Pipe {
    /// Each block's text, in a file that exists only in memory and is never changed.
    files: HashMap<Block, File>,
}

impl Pipe {
    /// `None` unless standard output is a pipe to which we can lend.
    pub fn on_stdout() -> Option<Pipe> {
        if fcntl_getpipe_size(io::stdout()).ok()? < WIDTH {
            let _ = fcntl_setpipe_size(io::stdout(), WIDTH); // A narrow pipe is merely slower.
        }
        // A limit on the size of files holds for those in memory too, and passing it is fatal.
        let has_room = getrlimit(Resource::Fsize).current.is_none_or(|most| most >= WIDTH as u64);
        has_room.then(|| Pipe { files: HashMap::new() })
    }

    /// Sends as much of a block's text as it can, and returns what is left.
    ///
    /// It reports no errors: if one matters, it will come up again when the rest is written.
    pub fn lend<'a>(&mut self, block: Block, text: &'a [u8]) -> &'a [u8] {
        let Ok(file) = self.file(block, text) else { return text };
        let (mut rest, mut offset) = (text, 0);
        while !rest.is_empty()
            && let Ok(sent @ 1..) = splice(
                file,
                Some(&mut offset),
                io::stdout(),
                None,
                rest.len(),
                SpliceFlags::empty(),
            )
        {
            rest = &rest[sent..];
        }
        rest
    }

    fn file(&mut self, block: Block, text: &[u8]) -> io::Result<&File> {
        Ok(match self.files.entry(block) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let mut file = File::from(memfd_create("hanoi", MemfdFlags::CLOEXEC)?);
                file.write_all(text)?;
                entry.insert(file)
            }
        })
    }
}
