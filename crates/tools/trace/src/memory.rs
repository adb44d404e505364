//! Follows the variables and the shared values, and turns their records into events.

use std::collections::HashMap;
use std::sync::Arc;

use crate::event::{Argument, Event, Kind};
use crate::heap::Heap;
use crate::printed;
use crate::record::{Object, Parameter, Recorded};
use crate::value::{Item, Parts, Value};

#[derive(Default)]
pub struct Memory {
    heap: Heap,
    /// The top level, and then each open call.
    frames: Vec<Frame>,
    /// The id for each of the tracer's objects and places.
    ids: HashMap<String, u32>,
    next_id: u32,
    /// What is lent and seen again within one step is never marked as last seen.
    lent: Vec<u32>,
    /// The events that have yet to be taken.
    pub news: Vec<Kind>,
}

#[derive(Default)]
struct Frame {
    variables: Vec<Variable>,
    /// The places that this frame was the first to name.
    places: Vec<String>,
}

struct Variable {
    name: String,
    held: Value,
    /// The heap's clock when the variable was last reported.
    reported: usize,
}

impl Memory {
    pub fn new() -> Memory {
        Memory { frames: vec![Frame::default()], ..Memory::default() }
    }

    pub fn enter(&mut self, parameters: &[Parameter]) -> Vec<Argument> {
        let mut frame = Frame::default();
        let mut arguments = Vec::new();
        for &Parameter { name, passed, is_default, is_owned, value } in parameters {
            let (name, held) = (name.to_owned(), self.value(value, &mut frame.places));
            let reported = self.heap.clock;
            frame.variables.push(Variable { name: name.clone(), held: held.clone(), reported });
            let value = self.heap.text(&held);
            arguments.push(Argument { name, value, held, passed, is_default, is_owned });
        }
        self.settle();
        self.frames.push(frame);
        arguments
    }

    pub fn leave(&mut self) {
        for place in self.frames.pop().into_iter().flat_map(|frame| frame.places) {
            self.ids.remove(&place);
        }
    }

    /// A result, and its text.
    pub fn result(&mut self, recorded: Recorded) -> (Value, String) {
        let held = self.value(recorded, &mut Vec::new());
        let text = self.heap.text(&held);
        (held, text)
    }

    pub fn set(&mut self, frame: usize, name: &str, recorded: Recorded) {
        if frame >= self.frames.len() {
            return;
        }
        let mut places = Vec::new();
        let held = self.value(recorded, &mut places);
        let owner = &mut self.frames[frame];
        owner.places.append(&mut places);
        let new = Variable { name: name.into(), held: held.clone(), reported: self.heap.clock };
        match owner.variables.iter_mut().find(|variable| variable.name == name) {
            Some(old) if old.held == held => return,
            Some(old) => *old = new,
            None => owner.variables.push(new),
        }
        self.news.push(Kind::Set { name: name.into(), value: self.heap.text(&held), held, frame });
    }

    pub fn forget(&mut self, frame: usize, name: &str) {
        if let Some(owner) = self.frames.get_mut(frame) {
            owner.variables.retain(|variable| variable.name != name);
            self.news.push(Kind::Forget { name: name.into(), frame });
        }
    }

    pub fn object(&mut self, Object { id, shape, name, own_text, is_cut, items }: Object) {
        let (id, _) = self.id(id);
        let item = |(key, value): (Option<&str>, Recorded)| Item {
            key: key.map(String::from),
            value: self.value(value, &mut Vec::new()),
        };
        let items = items.into_iter().map(item).collect();
        let own_text = own_text.map(String::from);
        let parts = Parts { shape, name: name.into(), items, is_cut, braces: false, own_text };
        self.share(id, Value::Parts(Arc::new(parts)), false);
    }

    pub fn lend(&mut self, place: &str) {
        self.lent.extend(self.ids.get(place));
    }

    /// Before a step: marks what is still lent, and reports each variable whose contents changed.
    pub fn settle(&mut self) {
        for id in std::mem::take(&mut self.lent) {
            self.share(id, self.heap.resolve(&Value::Shared(id)).clone(), true);
        }
        for frame in [0, self.frames.len() - 1] {
            for Variable { name, held, reported } in &mut self.frames[frame].variables {
                if *reported < self.heap.clock && *reported < self.heap.latest_change(held) {
                    let (name, value) = (name.clone(), self.heap.text(held));
                    self.news.push(Kind::Set { name, value, held: held.clone(), frame });
                }
                *reported = self.heap.clock;
            }
        }
    }

    /// Any place that is new is added to `places`.
    fn value(&mut self, recorded: Recorded, places: &mut Vec<String>) -> Value {
        let (name, text, last_seen) = match recorded {
            Recorded::Text(text) => return Value::Text(text.into()),
            Recorded::Printed(text) => return printed::parse(text),
            Recorded::Object(name) => (name, None, false),
            Recorded::Placed { place, text, last_seen } => (place, text, last_seen),
        };
        let (id, is_new) = self.id(name);
        if let Some(text) = text {
            places.extend(is_new.then(|| name.into()));
            self.lent.retain(|&lent| lent != id);
            self.share(id, printed::parse(text), last_seen);
        } else if is_new {
            self.share(id, Value::gap(), false);
        }
        Value::Shared(id)
    }

    /// The id for `name`, and whether it is new.
    fn id(&mut self, name: &str) -> (u32, bool) {
        if let Some(&id) = self.ids.get(name) {
            return (id, false);
        }
        self.next_id += 1;
        self.ids.insert(name.into(), self.next_id);
        (self.next_id, true)
    }

    fn share(&mut self, id: u32, value: Value, last_seen: bool) {
        let old = self.heap.entry(&Value::Shared(id));
        if old.is_none_or(|old| (&old.value, old.last_seen) != (&value, last_seen)) {
            let event = Event { kind: Kind::Shared { id, value, last_seen }, depth: 0, line: None };
            self.heap.apply(&event);
            self.news.push(event.kind);
        }
    }
}
