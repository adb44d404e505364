//! An argument or a result, in no language.

pub mod parse;

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    None,
    Bool(bool),
    /// Its digits, as Python's whole numbers have no limit.
    Int(String),
    Float(f64),
    Text(String),
    Peg(char),
    Move {
        disk: u32,
        from: char,
        to: char,
    },
    Some(Box<Value>),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    /// A value of one of the starter's own types, such as `Node(1, None)`.
    Record(String, Vec<Value>),
    /// A line from a lecturer's check, or a result that is no value of ours.
    Other(String),
}

/// The longest list that `falling(n)` may stand for.
const LONGEST_FALLING: u32 = 1_000_000;

impl Value {
    /// Writes it as a case does, with `write` for the values inside it.
    pub fn write_with(&self, write: &dyn Fn(&Value) -> String) -> String {
        let all = |items: &[Value]| items.iter().map(write).collect::<Vec<_>>().join(", ");
        match self {
            Value::None => "None".into(),
            Value::Bool(truth) => truth.to_string(),
            Value::Int(text) | Value::Other(text) => text.clone(),
            Value::Float(number) => format!("{number:?}"),
            Value::Text(text) => quoted(text),
            Value::Peg(letter) => letter.to_string(),
            Value::Move { disk, from, to } => format!("Move disk {disk} from {from} to {to}"),
            Value::Some(inner) => format!("Some({})", write(inner)),
            Value::List(items) => format!("[{}]", all(items)),
            Value::Tuple(items) => format!("({})", all(items)),
            Value::Record(name, fields) => format!("{name}({})", all(fields)),
        }
    }

    /// Whether the two are the same, with fractions allowed to differ by `tolerance`.
    pub(crate) fn is_near(&self, other: &Value, tolerance: f64) -> bool {
        let all = |ours: &[Value], theirs: &[Value]| {
            ours.len() == theirs.len()
                && ours.iter().zip(theirs).all(|(one, other)| one.is_near(other, tolerance))
        };
        match (self, other) {
            (Value::Float(a), Value::Float(b)) if a.is_finite() && b.is_finite() => {
                (a - b).abs() <= tolerance * a.abs().max(b.abs()).max(1.0)
            }
            (Value::Some(a), Value::Some(b)) => a.is_near(b, tolerance),
            (Value::List(a), Value::List(b)) | (Value::Tuple(a), Value::Tuple(b)) => all(a, b),
            (Value::Record(name, a), Value::Record(other, b)) => {
                name == other && all(without_empty_end(a), without_empty_end(b))
            }
            _ => self == other,
        }
    }

    /// Whether it is `None` or an empty list, which a record may leave out at its end.
    pub(crate) fn is_empty(&self) -> bool {
        *self == Value::None || *self == Value::List(Vec::new())
    }

    /// The `n` of `falling(n)`, which stands for the list from `n` down to 1.
    pub(crate) fn falling(&self) -> Option<u32> {
        let Value::Record(name, fields) = self else { return None };
        let [Value::Int(length)] = &fields[..] else { return None };
        length.parse().ok().filter(|&length| name == "falling" && length <= LONGEST_FALLING)
    }

    /// The list that it stands for, or else itself.
    pub(crate) fn written_out(&self) -> Value {
        let list = |length| (1..=length).rev().map(|n: u32| Value::Int(n.to_string())).collect();
        self.falling().map_or_else(|| self.clone(), |length| Value::List(list(length)))
    }
}

fn without_empty_end(fields: &[Value]) -> &[Value] {
    &fields[..fields.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1)]
}

/// With only the escapes that every language shares.
fn quoted(text: &str) -> String {
    let escapes = [("\\", r"\\"), ("\"", "\\\""), ("\n", r"\n"), ("\r", r"\r"), ("\t", r"\t")];
    let escaped = escapes.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    format!("\"{escaped}\"")
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write_with(&Value::to_string))
    }
}
