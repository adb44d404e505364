//! What a program's variables hold, as a list of changes. The page looks up any step in it.

use hanoi_trace::{Parts, Shape};
use indexmap::IndexSet;
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Memory {
    /// Each value once. Everywhere else, a value is an index into these.
    values: IndexSet<Value>,
    variables: Vec<Assignment>,
    things: Vec<Version>,
    /// From this step on changes were not recorded, so every value is only the last one seen.
    unwatched_from: Option<usize>,
}

/// A step, the call that owns a variable (or none, for the top level), its name as a value, and
/// what it holds from then on (or none, if it is gone).
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Assignment(usize, Option<usize>, usize, Option<usize>);

/// A step, the number of a thing, what it is from then on, and whether it may change unseen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Version(usize, u32, usize, bool);

/// A text, the number of a thing that several variables may share, or a value with parts.
#[derive(PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Value {
    Text(String),
    Thing(u32),
    Compound(Compound),
}

#[derive(PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Compound {
    form: Form,
    /// Of its type, as in `Node` or `deque`. A plain list has none.
    name: String,
    items: Vec<usize>,
    /// The name of each field, or each key of a map.
    keys: Vec<usize>,
    /// It has more items than were recorded.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_cut: bool,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Form {
    List,
    Tuple,
    Set,
    Map,
    Fields,
}

impl Memory {
    pub fn assign(
        &mut self,
        step: usize,
        owner: Option<usize>,
        name: &str,
        value: Option<&hanoi_trace::Value>,
    ) {
        let (name, value) = (self.store_text(name), value.map(|value| self.store(value)));
        self.variables.push(Assignment(step, owner, name, value));
    }

    pub fn change(&mut self, step: usize, thing: u32, value: &hanoi_trace::Value, may_drift: bool) {
        let value = self.store(value);
        self.things.push(Version(step, thing, value, may_drift));
    }

    pub fn stop_watching(&mut self, step: usize) {
        self.unwatched_from.get_or_insert(step);
    }

    fn store(&mut self, value: &hanoi_trace::Value) -> usize {
        let value = match value {
            hanoi_trace::Value::Text(text) => return self.store_text(text),
            hanoi_trace::Value::Shared(thing) => Value::Thing(*thing),
            hanoi_trace::Value::Parts(parts) => Value::Compound(self.compound(parts)),
        };
        self.values.insert_full(value).0
    }

    fn store_text(&mut self, text: &str) -> usize {
        self.values.insert_full(Value::Text(text.into())).0
    }

    fn compound(&mut self, Parts { shape, name, items, is_cut, .. }: &Parts) -> Compound {
        let keys = items.iter().filter_map(|item| item.key.as_deref());
        Compound {
            form: match shape {
                Shape::List => Form::List,
                Shape::Tuple => Form::Tuple,
                Shape::Set => Form::Set,
                Shape::Map => Form::Map,
                Shape::Fields => Form::Fields,
            },
            name: name.clone(),
            keys: keys.map(|key| self.store_text(key)).collect(),
            items: items.iter().map(|item| self.store(&item.value)).collect(),
            is_cut: *is_cut,
        }
    }
}
