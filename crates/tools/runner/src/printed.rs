//! The pipes to and from a running program.

use std::io::{self, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::Caps;
use crate::group::Pipes;

/// How long to wait for the last of the output, in case a process that got away holds a pipe open.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
enum Stream {
    Out,
    Err,
}

/// A program's output so far. A thread reads each pipe, so that none of them can block us.
pub struct Printed {
    chunks: Receiver<(Stream, Vec<u8>)>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// How many times [`Caps::LAP`] is in `stdout`.
    pub laps: usize,
    room: usize,
    pub open: bool,
    pub overflowed: bool,
}

impl Printed {
    pub fn listen(
        mut stdin: PipeWriter,
        (stdout, stderr): Pipes,
        input: &[u8],
        cap: u64,
    ) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(stdout, Stream::Out, sender.clone())?;
        forward(stderr, Stream::Err, sender)?;
        let input = input.to_vec();
        // This ends when the input is read: by the program, or else by us afterwards.
        thread::Builder::new().spawn(move || stdin.write_all(&input))?;
        let room = usize::try_from(cap).unwrap_or(usize::MAX);
        let (stdout, stderr) = Default::default();
        Ok(Printed { chunks, stdout, stderr, laps: 0, room, open: true, overflowed: false })
    }

    /// Collects what is left in the pipes once the program has ended.
    pub fn drain(&mut self) {
        let mut patience = GRACE;
        while !self.overflowed {
            let asked = Instant::now();
            if !self.receive(patience) {
                break;
            }
            patience = patience.saturating_sub(asked.elapsed());
        }
    }

    /// Waits up to `patience` for more output, and says whether any came.
    pub fn receive(&mut self, patience: Duration) -> bool {
        match self.chunks.recv_timeout(patience) {
            Ok((stream, mut chunk)) => {
                self.overflowed |= chunk.len() > self.room;
                chunk.truncate(self.room);
                self.room -= chunk.len();
                match stream {
                    Stream::Out => {
                        self.laps += chunk.iter().filter(|&&byte| byte == Caps::LAP).count();
                        self.stdout.append(&mut chunk);
                    }
                    Stream::Err => self.stderr.append(&mut chunk),
                }
                true
            }
            Err(error) => {
                self.open = error == RecvTimeoutError::Timeout;
                false
            }
        }
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; 64 * 1024];
        loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(length @ 1..) if sender.send((stream, buffer[..length].to_vec())).is_ok() => {}
                _ => break,
            }
        }
    };
    thread::Builder::new().spawn(copy).map(drop)
}
