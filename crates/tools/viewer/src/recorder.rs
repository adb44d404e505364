//! Follows the calls of a run, and writes down its steps.

use crate::run::{Call, Place, Run, Step, Words};

pub struct Recorder {
    pub run: Run,
    /// The newest frame. Each call remembers the place of the frame under it.
    at: Place,
    /// The frame that has gone since the last step.
    ended: Option<Place>,
    pegs: Vec<String>,
}

impl Recorder {
    /// Starts with step 0, which says `opening`. The towers, if there are any, have these `pegs`.
    pub fn new(name: &str, pegs: &[String], opening: &str) -> Recorder {
        let run = Run { name: name.into(), ..Run::default() };
        let mut recorder = Recorder { run, at: Place::default(), ended: None, pegs: pegs.into() };
        recorder.say(&[opening]);
        recorder
    }

    /// The newest call as one would write it, unless the program is at its top level.
    pub fn newest(&self) -> Option<String> {
        Some(self.run.texts[self.run.calls[self.at.call?].label].clone())
    }

    pub fn line(&self) -> Option<u32> {
        self.at.line
    }

    /// Takes the newest frame to another line.
    pub fn reach(&mut self, line: Option<u32>, status: &str) {
        self.at = Place { line, status: self.words(status), ..self.at };
    }

    /// Puts a frame on the stack. Each argument is a name and a value.
    pub fn begin(&mut self, function: &str, arguments: &[[&str; 2]]) -> &mut Call {
        let values: Vec<&str> = arguments.iter().map(|[_, value]| *value).collect();
        let call = Call {
            label: self.words(&format!("{function}({})", values.join(", "))),
            function: self.words(function),
            arguments: arguments.iter().map(|pair| pair.map(|text| self.words(text))).collect(),
            depth: self.at.call.map_or(0, |caller| self.run.calls[caller].depth + 1),
            caller: self.at,
            step: self.run.steps.len(),
            end: None,
            roles: roles(&self.pegs, arguments).iter().map(|role| self.words(role)).collect(),
            disks: None,
            tone: None,
        };
        let index = self.run.calls.len();
        self.run.calls.push(call);
        self.at = Place { call: Some(index), ..Place::default() };
        &mut self.run.calls[index]
    }

    /// Takes the newest frame off. The tree shows `result`, and the next step shows `status`.
    pub fn end(&mut self, result: &str, status: &str) {
        let Some(index) = self.at.call else { return };
        self.reach(self.at.line, status);
        self.ended = Some(self.at);
        self.run.calls[index].end = Some((self.run.steps.len(), self.words(result)));
        self.at = self.run.calls[index].caller;
    }

    /// Adds a step that shows the stack as it is. The `parts` are words and code, by turns.
    pub fn say(&mut self, parts: &[&str]) {
        let says = parts.iter().map(|part| self.words(part)).collect();
        self.run.steps.push(Step { says, at: self.at, ended: self.ended.take(), tone: None });
    }

    fn words(&mut self, text: &str) -> Words {
        self.run.texts.insert_full(text.to_owned()).0
    }
}

/// For each peg, the parameters that hold it. A number could as well be a count of disks.
fn roles(pegs: &[String], arguments: &[[&str; 2]]) -> Vec<String> {
    let holders = |peg: &String| {
        let holds = |value: &str| value.trim_matches(['"', '\'']) == peg;
        let names = arguments.iter().filter(|[_, value]| holds(value)).map(|[name, _]| *name);
        names.collect::<Vec<_>>().join(", ")
    };
    let has_numbers = pegs.iter().any(|peg| peg.parse::<u32>().is_ok());
    if has_numbers { Vec::new() } else { pegs.iter().map(holders).collect() }
}
