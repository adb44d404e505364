//! Follows the calls of a run, and writes down its steps.

use hanoi_trace::Value;

use crate::run::{Argument, Call, End, Interruption, Place, Run, Step};

/// In a call's label, a constant argument that is longer than this goes by its name.
const LONGEST_CONSTANT: usize = 8;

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
        self.at = Place { line, status: self.run.words(status), ..self.at };
    }

    /// Puts a frame on the stack.
    pub fn begin(&mut self, function: &str, arguments: &[Argument<String>]) -> &mut Call {
        let run = &mut self.run;
        let written: Vec<String> = arguments.iter().map(write).collect();
        let roles = roles(&self.pegs, arguments);
        let call = Call {
            label: run.words(&format!("{function}({})", written.join(", "))),
            function: run.words(function),
            arguments: (arguments.iter())
                .map(|&Argument { ref name, ref value, is_constant, ref lead }| {
                    let [name, value] = [name, value].map(|text| run.words(text));
                    let lead = lead.as_ref().map(|lead| run.words(lead));
                    Argument { name, value, is_constant, lead }
                })
                .collect(),
            caller: self.at,
            step: run.steps.len(),
            end: None,
            is_helper: false,
            is_resumed: false,
            roles: roles.map(|roles| roles.iter().map(|role| run.words(role)).collect()),
            disks: None,
            tone: None,
        };
        let index = run.calls.len();
        run.calls.push(call);
        self.at = Place { call: Some(index), ..Place::default() };
        &mut run.calls[index]
    }

    /// Takes the newest frame off. The next step shows it once more, with its `status`.
    pub fn end(
        &mut self,
        status: &str,
        value: Option<&str>,
        by: Option<Interruption>,
        leaves: Option<&str>,
    ) {
        let Some(index) = self.at.call else { return };
        self.reach(self.at.line, status);
        self.ended = Some(self.at);
        let [value, leaves] = [value, leaves].map(|text| text.map(|text| self.run.words(text)));
        self.run.calls[index].end = Some(End { step: self.run.steps.len(), value, by, leaves });
        self.at = self.run.calls[index].caller;
    }

    /// Empties the stack, and leaves its calls with no end.
    pub fn forget_calls(&mut self) {
        self.at = Place::default();
    }

    /// From the next step on, the variable `name` of the call `owner` holds `value`, or is gone.
    pub fn assign(&mut self, owner: Option<usize>, name: &str, value: Option<&Value>) {
        self.run.memory.assign(self.run.steps.len(), owner, name, value);
    }

    /// From the next step on, this is the `value` of a `thing` that variables may share.
    pub fn change(&mut self, thing: u32, value: &Value, may_drift: bool) {
        self.run.memory.change(self.run.steps.len(), thing, value, may_drift);
    }

    pub fn stop_watching(&mut self) {
        self.run.memory.stop_watching(self.run.steps.len());
    }

    /// Adds a step that shows the stack as it is. The `parts` are words and code, by turns.
    pub fn say(&mut self, parts: &[&str]) -> &mut Step {
        let says = parts.iter().map(|part| self.run.words(part)).collect();
        let index = self.run.steps.len();
        self.run.steps.push(Step { says, at: self.at, ended: self.ended.take(), tone: None });
        &mut self.run.steps[index]
    }
}

fn write(Argument { name, value, is_constant, lead }: &Argument<String>) -> String {
    let value = if *is_constant && value.chars().count() > LONGEST_CONSTANT { name } else { value };
    format!("{}{value}", lead.as_deref().unwrap_or_default())
}

/// For each peg, the parameters that hold it. A number could as well be a count of disks.
fn roles(pegs: &[String], arguments: &[Argument<String>]) -> Option<Vec<String>> {
    let holders = |peg: &String| {
        let holding = arguments.iter().filter(|it| it.value.trim_matches(['"', '\'']) == peg);
        holding.map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")
    };
    let has_numbers = pegs.iter().any(|peg| peg.parse::<u32>().is_ok());
    (!has_numbers && !pegs.is_empty()).then(|| pegs.iter().map(holders).collect())
}
