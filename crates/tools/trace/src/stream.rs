//! Follows the stack through a program's output, to give each event its depth and its line.

use crate::event::{Event, Exit, Kind, MAX_DEPTH, MAX_EVENTS};
use crate::record::{self, Record};

/// Why a stream is not read to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    TooDeep,
    TooLong,
    TooMuchOutput,
    NotCompiled,
}

#[derive(Default)]
pub struct Stream {
    pub events: Vec<Event>,
    pub stop: Option<Stop>,
    /// The line and the text of an error, unless the program went on after it.
    pub error: Option<(Option<u32>, String)>,
    pub skipped_threads: bool,
    pub ran_out_of_lines: bool,
    /// The name of each open call, and the line at which its caller waits.
    open: Vec<(String, Option<u32>)>,
    line: Option<u32>,
    lines: usize,
    printed: u64,
}

impl Stream {
    pub fn read(stdout: &[u8], output_cap: u64) -> Stream {
        let mut stream = Stream::default();
        stream.stop = stream.follow(&String::from_utf8_lossy(stdout), output_cap).err();
        stream
    }

    /// Ends the events with the reason that the trace stopped.
    pub fn cut(&mut self, text: String) {
        let (depth, line) = (self.open.len(), self.line);
        self.events.push(Event { kind: Kind::Cut { text }, depth, line });
    }

    /// Ends the events with an error, in the call where it began.
    pub fn fail(&mut self, line: Option<u32>, text: String) {
        let (mut depth, mut last_line) = (self.open.len(), self.line);
        let is_unwinding =
            |event: &mut Event| matches!(event.kind, Kind::Return { exit: Exit::Raised, .. });
        while let Some(event) = self.events.pop_if(is_unwinding) {
            (depth, last_line) = (event.depth, event.line);
        }
        self.events.push(Event { kind: Kind::Error { text }, depth, line: line.or(last_line) });
    }

    fn follow(&mut self, stdout: &str, output_cap: u64) -> Result<(), Stop> {
        let mut muted = false;
        for (printed, record) in record::split(stdout) {
            for text in printed.split_inclusive('\n').filter(|_| !muted) {
                self.printed += text.len() as u64;
                if self.printed > output_cap {
                    return Err(Stop::TooMuchOutput);
                }
                self.push(Kind::Print { text: text.into() })?;
            }
            muted = matches!(record, Some(Record::Mute));
            record.map_or(Ok(()), |record| self.apply(record))?;
        }
        Ok(())
    }

    fn apply(&mut self, record: Record) -> Result<(), Stop> {
        match record {
            Record::Call { .. } if self.open.len() == MAX_DEPTH => return Err(Stop::TooDeep),
            Record::Call { line, function, arguments, resumed } => {
                self.ensure_room()?;
                self.error = None;
                self.open.push((function.into(), self.line.replace(line)));
                self.push(Kind::Call { function: function.into(), arguments, resumed })?;
                self.line = self.line.filter(|_| !self.ran_out_of_lines);
            }
            Record::Return { value, exit } => {
                if let Some((function, line)) = self.open.last().cloned() {
                    self.push(Kind::Return { function, value: value.map(String::from), exit })?;
                    self.open.pop();
                    self.line = line;
                }
            }
            Record::Line(line) if self.lines < MAX_EVENTS => self.step_to(line),
            Record::Line(_) | Record::NoMoreLines => {
                self.ran_out_of_lines = true;
                self.line = None;
                self.open.iter_mut().for_each(|(_, line)| *line = None);
            }
            Record::Error { line, text } => {
                // One thread's panic can cause another's, which says less.
                self.error.get_or_insert((line, text.into()));
            }
            Record::NotCompiled { line, text } => {
                self.error = Some((line, text.into()));
                return Err(Stop::NotCompiled);
            }
            Record::TooDeep => return Err(Stop::TooDeep),
            Record::TooLong => return Err(Stop::TooLong),
            Record::Threads => self.skipped_threads = true,
            Record::Mute => {}
        }
        Ok(())
    }

    fn step_to(&mut self, line: u32) {
        self.error = None;
        self.line = Some(line);
        let event = Event { kind: Kind::Line, depth: self.open.len(), line: self.line };
        // Two statements on one line are one step.
        if self.events.last() != Some(&event) {
            self.lines += 1;
            self.events.push(event);
        }
    }

    fn ensure_room(&self) -> Result<(), Stop> {
        if self.events.len() - self.lines < MAX_EVENTS { Ok(()) } else { Err(Stop::TooLong) }
    }

    fn push(&mut self, kind: Kind) -> Result<(), Stop> {
        self.ensure_room()?;
        self.events.push(Event { kind, depth: self.open.len(), line: self.line });
        Ok(())
    }
}
