//! Follows the stack through a program's output, to give each event its depth and its line.

use hanoi_text::with_commas;

use crate::event::{Event, Exit, Kind, MAX_DEPTH, MAX_EVENTS, Usage};
use crate::memory::Memory;
use crate::record::{self, Record, Recorded};

/// Why a stream is not read to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    TooMuchOutput,
    NotCompiled,
}

#[derive(Default)]
pub struct Stream {
    pub events: Vec<Event>,
    pub stop: Option<Stop>,
    /// What was printed after the recording was cut.
    pub rest: String,
    /// The line and the text of an error, unless the program went on after it.
    pub error: Option<(Option<u32>, String)>,
    pub skipped_threads: bool,
    pub ran_out_of_lines: bool,
    is_cut: bool,
    memory: Memory,
    /// The name of each open call, and the line at which its caller waits.
    open: Vec<(String, Option<u32>)>,
    line: Option<u32>,
    lines: usize,
    /// Calls, returns and prints.
    counted: usize,
    printed: u64,
}

impl Stream {
    pub fn read(stdout: &[u8], output_cap: u64) -> Stream {
        let mut stream = Stream { memory: Memory::new(), ..Stream::default() };
        stream.stop = stream.follow(&String::from_utf8_lossy(stdout), output_cap).err();
        stream.settle();
        stream
    }

    /// Adds the reason that the recording ended.
    pub fn cut(&mut self, text: String) {
        self.settle();
        self.push(Kind::Cut { text });
        (self.is_cut, self.line) = (true, None);
    }

    /// Ends the events with an error, in the call where it began.
    pub fn fail(&mut self, line: Option<u32>, text: String) {
        let steps = self.events.iter().enumerate().rev().filter(|(_, it)| it.kind.is_step());
        let unwinding =
            steps.take_while(|(_, it)| matches!(it.kind, Kind::Return { exit: Exit::Raised, .. }));
        let (end, depth, last_line) = match unwinding.last() {
            Some((place, event)) => (place, event.depth, event.line),
            None => (self.events.len(), self.open.len(), self.line),
        };
        self.events.truncate(end);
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
                if self.take_room() {
                    self.settle();
                    self.push(Kind::Print { text: text.into() });
                } else {
                    self.rest += text;
                }
            }
            muted = matches!(record, Some(Record::Mute));
            record.map_or(Ok(()), |record| self.apply(record))?;
        }
        Ok(())
    }

    fn apply(&mut self, record: Record) -> Result<(), Stop> {
        match record {
            Record::Error { line, text } => {
                // One thread's panic can cause another's, which says less.
                self.error.get_or_insert((line, text.into()));
            }
            Record::NotCompiled { line, text } => {
                self.error = Some((line, text.into()));
                return Err(Stop::NotCompiled);
            }
            _ if self.is_cut => {}
            Record::Call { .. } if self.open.len() == MAX_DEPTH => self.cut(too_deep()),
            Record::Call { line, function, arguments, resumed } => {
                if self.take_room() {
                    let arguments = self.memory.enter(&arguments);
                    self.take_news();
                    self.error = None;
                    self.open.push((function.into(), self.line.replace(line)));
                    self.push(Kind::Call { function: function.into(), arguments, resumed });
                    self.line = self.line.filter(|_| !self.ran_out_of_lines);
                }
            }
            Record::Return { value, exit, is_nothing } => self.leave(value, exit, is_nothing),
            Record::Dropped(dropped) => {
                let last = self.events.iter_mut().rfind(|event| event.kind.is_step());
                if let Some(Event { kind: Kind::Return { function, usage, .. }, .. }) = last {
                    usage.is_dropped |= function == dropped;
                }
            }
            Record::Set { frame, name, value } => self.memory.set(frame, name, value),
            Record::Forget { frame, name } => self.memory.forget(frame, name),
            Record::Object(object) => self.memory.object(object),
            Record::Lend(place) => self.memory.lend(place),
            Record::Unseen => self.memory.news.push(Kind::Unseen),
            Record::Line(_) | Record::NoMoreLines if self.ran_out_of_lines => {}
            Record::Line(line) if self.lines < MAX_EVENTS => self.step_to(line),
            Record::Line(_) | Record::NoMoreLines => {
                self.settle();
                self.ran_out_of_lines = true;
                self.line = None;
                self.open.iter_mut().for_each(|(_, line)| *line = None);
                self.push(Kind::NoMoreLines);
            }
            Record::TooDeep => self.cut(too_deep()),
            Record::TooLong => self.cut(too_long(self.counted)),
            Record::Threads => self.skipped_threads = true,
            Record::Mute => {}
        }
        Ok(())
    }

    fn leave(&mut self, result: Option<Recorded>, exit: Exit, is_nothing: bool) {
        let Some((function, line)) = self.open.last().cloned() else { return };
        if self.take_room() {
            let (held, value) = result.map(|result| self.memory.result(result)).unzip();
            self.settle();
            let usage = Usage { is_nothing, is_dropped: false };
            self.push(Kind::Return { function, value, exit, held, usage });
            self.memory.leave();
            self.open.pop();
            self.line = line;
        }
    }

    fn step_to(&mut self, line: u32) {
        self.settle();
        self.error = None;
        self.line = Some(line);
        let event = Event { kind: Kind::Line, depth: self.open.len(), line: self.line };
        // Two statements on one line are one step, unless the first changed something.
        if self.events.last() != Some(&event) {
            self.lines += 1;
            self.events.push(event);
        }
    }

    /// Counts a call, a return or a print, unless the recording has ended.
    fn take_room(&mut self) -> bool {
        if !self.is_cut && self.counted == MAX_EVENTS {
            self.cut(too_long(self.counted));
        }
        self.counted += 1;
        !self.is_cut
    }

    fn settle(&mut self) {
        if !self.is_cut {
            self.memory.settle();
            self.take_news();
        }
    }

    fn take_news(&mut self) {
        for kind in std::mem::take(&mut self.memory.news) {
            self.push(kind);
        }
    }

    fn push(&mut self, kind: Kind) {
        self.events.push(Event { kind, depth: self.open.len(), line: self.line });
    }
}

fn too_deep() -> String {
    format!("The calls went more than {MAX_DEPTH} deep, so the recording ends there.")
}

fn too_long(count: usize) -> String {
    format!("The recording ends after {} calls, returns and prints.", with_commas(count))
}
