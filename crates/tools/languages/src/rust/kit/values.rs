//! Turns a case's arguments into whatever types a function takes, and its result back into text.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet, VecDeque};
use std::rc::Rc;

use crate::{Move, Peg, refuse, report};

/// A word such as `7`, a text, or a group: `[…]`, `(…)` or `Name(…)`.
#[derive(Default)]
pub struct Value {
    /// For a group with no name of its own, its opening bracket. For a text, a quote.
    name: String,
    text: String,
    items: Vec<Value>,
}

/// Those of a call such as `f(3, [A])`. A person may also type just `3 [A]`.
pub fn arguments(mut input: &str, count: usize) -> Vec<Value> {
    let mut values = items(&mut input);
    if let [call] = &mut values[..]
        && call.name.starts_with(char::is_lowercase)
        && call.text.is_empty()
    {
        values = std::mem::take(&mut call.items);
    }
    if values.len() != count {
        refuse(&format!("it takes {count} of them"));
    }
    values
}

/// Reads values from `rest`, as far as a closing bracket.
fn items(rest: &mut &str) -> Vec<Value> {
    let mut values = Vec::new();
    loop {
        *rest = rest.trim_start_matches([' ', ',']);
        let end = rest.find([' ', ',', '(', ')', '[', ']', '"']).unwrap_or(rest.len());
        let (word, mark) = (&rest[..end], rest[end..].chars().next());
        let is_plain = !word.is_empty() && mark != Some('(');
        *rest = &rest[end + usize::from(!is_plain && mark.is_some())..];
        let (name, text, items) = match mark {
            _ if is_plain => (word, word.to_owned(), Vec::new()),
            Some('"') => ("\"", text(rest), Vec::new()),
            Some('[') => ("[", String::new(), items(rest)),
            Some('(') => (if word.is_empty() { "(" } else { word }, String::new(), items(rest)),
            _ => return values,
        };
        values.push(Value { name: name.to_owned(), text, items });
        // `Move disk 1 from A to C` is one value.
        if let [.., first, _, _, _, _, _, _] = &values[..]
            && first.name == "Move"
            && first.items.is_empty()
        {
            let items = values.split_off(values.len() - 7).into_iter().step_by(2).skip(1).collect();
            values.push(Value { name: "(".into(), text: String::new(), items });
        }
    }
}

fn text(rest: &mut &str) -> String {
    let (mut text, mut characters) = (String::new(), rest.chars());
    while let Some(character) = characters.next().filter(|&it| it != '"') {
        text.push(match (character == '\\').then(|| characters.next()).flatten() {
            Some('n') => '\n',
            Some('r') => '\r',
            Some('t') => '\t',
            escaped => escaped.unwrap_or(character),
        });
    }
    *rest = characters.as_str();
    text
}

impl Value {
    pub fn read<T: Argument>(&self) -> T {
        T::read(self)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// One that is left out is `None`, or an empty list.
    pub fn field<T: Argument>(&self, place: usize) -> T {
        self.items.get(place).unwrap_or(&Value::default()).read()
    }

    pub fn refuse(&self) -> ! {
        refuse(&format!("{:?} does not belong where it is", self.name))
    }

    fn list(&self) -> &[Value] {
        if self.text.is_empty() { &self.items } else { self.refuse() }
    }
}

pub trait Argument {
    fn read(value: &Value) -> Self;
}

pub trait Given {
    fn write(&self, out: &mut String);
}

/// Gives a result, a visit, or an argument that was changed.
pub fn give(value: &dyn Given) {
    let mut out = String::new();
    value.write(&mut out);
    report(out);
}

pub fn write_record(name: &str, fields: &[&dyn Given], out: &mut String) {
    *out += name;
    write_all(['(', ')'], &mut fields.iter().copied(), out);
}

fn write_all(ends: [char; 2], items: &mut dyn Iterator<Item = &dyn Given>, out: &mut String) {
    out.push(ends[0]);
    for (place, item) in items.enumerate() {
        *out += if place == 0 { "" } else { ", " };
        item.write(out);
    }
    out.push(ends[1]);
}

macro_rules! words {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn read(value: &Value) -> $kind {
                value.text.parse().unwrap_or_else(|_| value.refuse())
            }
        }

        impl Given for $kind {
            fn write(&self, out: &mut String) {
                *out += &format!("{self:?}");
            }
        }
    )*};
}
words!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64, bool, Peg);

macro_rules! tuple {
    ($($kind:ident $place:tt),*) => {
        impl<$($kind: Argument),*> Argument for ($($kind),*) {
            fn read(value: &Value) -> Self {
                ($(value.field($place)),*)
            }
        }

        impl<$($kind: Given),*> Given for ($($kind),*) {
            fn write(&self, out: &mut String) {
                write_record("", &[$(&self.$place),*], out);
            }
        }
    };
}
tuple!(T 0, U 1);
tuple!(T 0, U 1, V 2);
tuple!(T 0, U 1, V 2, W 3);

/// Each row is a type, and how to make one from `value`.
macro_rules! arguments {
    ($value:ident; $([$($generic:tt)*] $kind:ty => $read:expr;)*) => {$(
        impl<$($generic)*> Argument for $kind {
            fn read($value: &Value) -> Self {
                $read
            }
        }
    )*};
}
// What is lent is never given back, which does no harm in a program this short.
arguments! { value;
    [] String => value.text.clone();
    [] &str => value.text.clone().leak();
    [] char => value.text.parse().unwrap_or_else(|_| value.refuse());
    [] Move => Move { disk: value.field(0), from: value.field(1), to: value.field(2) };
    [T: Argument] Vec<T> => value.list().iter().map(T::read).collect();
    [T: Argument] Box<[T]> => Vec::read(value).into();
    [T: Argument] &[T] => Vec::read(value).leak();
    [T: Argument] &mut [T] => Vec::read(value).leak();
    [T: Argument, const N: usize] [T; N] =>
        Vec::read(value).try_into().unwrap_or_else(|_| refuse(&format!("a list needs {N} items")));
    [T: Argument] Box<T> => Box::new(value.read());
    [T: Argument] Rc<T> => Rc::new(value.read());
    [T: Argument] RefCell<T> => RefCell::new(value.read());
    [T: Argument] &T => Box::leak(Box::new(value.read()));
    [T: Argument] &mut T => Box::leak(Box::new(value.read()));
    [T: Argument] Option<T> => match value.name() {
        "None" | "" => None,
        "Some" => Some(value.field(0)),
        _ => Some(value.read()),
    };
}

/// Each row is a type, and how to write one, `it`, to `out`.
macro_rules! given {
    ($it:ident, $out:ident; $([$($generic:tt)*] $kind:ty => $write:expr;)*) => {$(
        impl<$($generic)*> Given for $kind {
            fn write(&self, $out: &mut String) {
                let $it = self;
                $write
            }
        }
    )*};
}
given! { it, out;
    [] () => *out += &format!("{it:?}");
    [] Move => *out += &it.to_string();
    [] char => it.to_string().write(out);
    [] String => it.as_str().write(out);
    [] str => {
        let text = it.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
        *out += &format!("\"{text}\"");
    };
    [T: Given] [T] => write_all(['[', ']'], &mut it.iter().map(|item| item as &dyn Given), out);
    [T: Given] Vec<T> => it[..].write(out);
    [T: Given, const N: usize] [T; N] => it[..].write(out);
    [T: Given] VecDeque<T> => Vec::from_iter(it).write(out);
    [T: Given] BTreeSet<T> => Vec::from_iter(it).write(out);
    [T: Given] HashSet<T> => Vec::from_iter(it).write(out);
    [T: Given + ?Sized] &T => (**it).write(out);
    [T: Given + ?Sized] Box<T> => (**it).write(out);
    [T: Given] Rc<T> => (**it).write(out);
    [T: Given] RefCell<T> => it.borrow().write(out);
    [T: Given] Option<T> => match it {
        Some(inner) => write_record("Some", &[inner], out),
        None => *out += "None",
    };
}
