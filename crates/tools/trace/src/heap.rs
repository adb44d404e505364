//! What each shared value holds, at one point of a trace.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::event::{Event, Kind};
use crate::value::{GAP, Shape, Value};

#[derive(Default)]
pub struct Heap {
    entries: HashMap<u32, Entry>,
    /// How many times a shared value has changed.
    pub(crate) clock: usize,
}

pub(crate) struct Entry {
    pub value: Value,
    pub last_seen: bool,
    /// Its value before its latest change.
    pub before: Option<Value>,
    /// The clock at its latest change, or 0.
    pub changed: usize,
    /// The clock when it was last recorded.
    pub recorded: usize,
}

impl Heap {
    /// Moves on to just after `event`.
    pub fn apply(&mut self, event: &Event) {
        let Kind::Shared { id, value, last_seen } = &event.kind else { return };
        let (before, changed) = match self.entries.remove(id) {
            Some(old) if is_same(&old.value, value) => (old.before, old.changed),
            Some(old) if old.value != Value::gap() => {
                self.clock += 1;
                (Some(old.value), self.clock)
            }
            _ => (None, 0),
        };
        let (value, last_seen) = (value.clone(), *last_seen);
        self.entries.insert(*id, Entry { value, last_seen, before, changed, recorded: self.clock });
    }

    /// What `value` refers to, if it is shared.
    pub fn resolve<'a>(&'a self, value: &'a Value) -> &'a Value {
        self.entry(value).map_or(value, |entry| &entry.value)
    }

    pub(crate) fn entry(&self, value: &Value) -> Option<&Entry> {
        self.entries.get(&value.id()?)
    }

    /// The clock at the latest change to anything in `value`, or 0.
    pub(crate) fn latest_change(&self, value: &Value) -> usize {
        if self.clock == 0 || value.id().is_none() {
            return 0;
        }
        let entries = self.all_in(value).filter_map(|part| self.entry(part));
        entries.map(|entry| entry.changed).max().unwrap_or(0)
    }

    /// Equal for values that a program could not tell apart. `None` if a part is not known.
    pub(crate) fn fingerprint(&self, value: &Value) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        for part in self.all_in(value) {
            match self.resolve(part) {
                _ if self.entry(part).is_some_and(|entry| entry.last_seen) => return None,
                Value::Text(text) if text != "_" && !text.ends_with(GAP) => text.hash(&mut hasher),
                Value::Parts(parts) if !parts.is_cut => {
                    // Two nodes are two, however alike they look.
                    let identity = part.id().filter(|_| parts.shape == Shape::Fields);
                    (parts.shape, &parts.name, parts.items.len(), identity).hash(&mut hasher);
                    parts.items.iter().for_each(|item| item.key.hash(&mut hasher));
                }
                _ => return None,
            }
        }
        Some(hasher.finish())
    }

    /// `value` and all that is inside it. What is shared is opened only once.
    fn all_in<'a>(&'a self, value: &'a Value) -> impl Iterator<Item = &'a Value> {
        let (mut waiting, mut opened) = (vec![value], HashSet::new());
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            if next.id().is_none_or(|id| opened.insert(id)) {
                waiting.extend(self.resolve(next).items().iter().map(|item| &item.value));
            }
            Some(next)
        })
    }
}

/// New words from the program's own formatting code are not a change.
fn is_same(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Parts(old), Value::Parts(new)) if old.own_text != new.own_text => {
            old.items == new.items
        }
        _ => old == new,
    }
}
