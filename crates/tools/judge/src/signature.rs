//! What an exercise's function takes and gives: `fill(grid: changed list[list[text]], row: int)`.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};

use crate::value::Value;
use crate::value::parse::Reader;

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub function: String,
    pub parameters: Vec<Parameter>,
    pub gives: Gives,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub usage: Usage,
    pub kind: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Free,
    /// What it holds after the call is part of the result.
    Changed,
    /// The call must leave it as it was.
    Kept,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gives {
    Nothing,
    Returns(Type),
    /// The function has a last parameter, `visit`, to which it gives each of these.
    Visits(Type),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Int,
    Float,
    Bool,
    Text,
    Peg,
    Move,
    /// Any value that is built of lists, or of the starter's own types.
    Tree,
    Optional(Box<Type>),
    List(Box<Type>),
    /// A list whose order does not matter.
    Unordered(Box<Type>),
    Tuple(Vec<Type>),
}

const TYPES: &str = "the types are int, float, bool, text, peg, move, tree, optional[T], list[T], \
                     unordered[T] and tuple[T, U]";

impl Signature {
    pub(crate) fn parse(text: &str) -> Result<Signature> {
        ensure!(text.len() <= 1000, "a signature may have at most 1,000 characters");
        let read = |reader: &mut Reader| {
            let function = name(reader)?;
            reader.expect("(")?;
            let parameters = reader.items(")", Parameter::parse)?;
            let gives = if !reader.take("->") {
                Gives::Nothing
            } else if reader.take("moves") {
                Gives::Visits(Type::Move)
            } else if reader.take("visits[") {
                Gives::Visits(Type::parse(reader).and_then(|it| reader.expect("]").map(|()| it))?)
            } else {
                Gives::Returns(Type::parse(reader)?)
            };
            Ok(Signature { function, parameters, gives })
        };
        let signature = Reader::whole(text, read).with_context(|| format!("in `{text}`"))?;
        ensure!(
            signature.gives != Gives::Nothing || signature.with(Usage::Changed).count() > 0,
            "`{text}` has no result, so an empty function would pass; add `-> TYPE`, or put \
             `changed` before the type of the argument that it changes"
        );
        Ok(signature)
    }

    /// The parameters that are used that way, each with its place.
    pub fn with(&self, usage: Usage) -> impl Iterator<Item = (usize, &Parameter)> {
        self.parameters.iter().enumerate().filter(move |(_, it)| it.usage == usage)
    }

    /// Whether its result is a list of moves, which is then taken one move at a time.
    pub(crate) fn gives_moves(&self) -> bool {
        self.result() == Some(Type::List(Box::new(Type::Move)))
    }

    /// The type of all that it returns or visits.
    pub(crate) fn result(&self) -> Option<Type> {
        match &self.gives {
            Gives::Nothing => None,
            Gives::Returns(kind) => Some(kind.clone()),
            Gives::Visits(kind) => Some(Type::List(Box::new(kind.clone()))),
        }
    }

    /// The types of a whole result: what it gives, and then each argument that it changes.
    pub(crate) fn parts(&self) -> Vec<Type> {
        let changed = self.with(Usage::Changed).map(|(_, it)| it.kind.clone());
        self.result().into_iter().chain(changed).collect()
    }
}

impl Parameter {
    fn parse(reader: &mut Reader) -> Result<Parameter> {
        let name = name(reader)?;
        reader.expect(":")?;
        let usages = [("changed ", Usage::Changed), ("kept ", Usage::Kept)];
        let usage = usages.into_iter().find(|(word, _)| reader.take(word));
        Ok(Parameter {
            name,
            usage: usage.map_or(Usage::Free, |it| it.1),
            kind: Type::parse(reader)?,
        })
    }
}

fn name(reader: &mut Reader) -> Result<String> {
    let word = reader.word()?;
    let is_name = word.chars().all(|c| c.is_alphanumeric() || c == '_');
    ensure!(is_name && !word.starts_with(char::is_numeric), "`{word}` is not a name");
    Ok(word.to_owned())
}

impl Type {
    fn parse(reader: &mut Reader) -> Result<Type> {
        let name = reader.word()?;
        let inside = if reader.take("[") { reader.items("]", Type::parse)? } else { Vec::new() };
        Ok(match (name, &inside[..]) {
            ("int", []) => Type::Int,
            ("float", []) => Type::Float,
            ("bool", []) => Type::Bool,
            ("text", []) => Type::Text,
            ("peg", []) => Type::Peg,
            ("move", []) => Type::Move,
            ("tree", []) => Type::Tree,
            ("optional", [item]) => Type::Optional(item.clone().into()),
            ("list", [item]) => Type::List(item.clone().into()),
            ("unordered", [item]) => Type::Unordered(item.clone().into()),
            ("tuple", [_, _, ..]) => Type::Tuple(inside),
            _ => bail!("`{name}` is not a type as it stands; {TYPES}"),
        })
    }

    /// `value` in the one form that this type has, if it is of this type.
    pub(crate) fn fit(&self, value: &Value) -> Option<Value> {
        let peg = |value: &Value| match value {
            Value::Peg(letter) => Some(*letter),
            Value::Text(text) => text.parse().ok().filter(char::is_ascii_uppercase),
            _ => None,
        };
        match (self, value) {
            (Type::Int, Value::Int(_))
            | (Type::Float, Value::Float(_))
            | (Type::Bool, Value::Bool(_))
            | (Type::Text, Value::Text(_))
            | (Type::Move, Value::Move { .. })
            | (Type::Optional(_), Value::None)
            | (Type::Tree, _) => Some(value.clone()),
            (Type::Float, Value::Int(digits)) => digits.parse().ok().map(Value::Float),
            (Type::Peg, _) => peg(value).map(Value::Peg),
            (Type::Optional(kind), _) => Some(Value::Some(kind.fit(value)?.into())),
            (_, Value::List(items) | Value::Tuple(items)) => match (self, &items[..]) {
                (Type::Move, [Value::Int(disk), from, to]) => {
                    Some(Value::Move { disk: disk.parse().ok()?, from: peg(from)?, to: peg(to)? })
                }
                (Type::List(kind), _) => kind.fit_each(items).map(Value::List),
                (Type::Unordered(kind), _) => {
                    let mut items = kind.fit_each(items)?;
                    items.sort_by_cached_key(|it| (it.to_string().len(), it.to_string()));
                    Some(Value::List(items))
                }
                (Type::Tuple(kinds), _) if kinds.len() == items.len() => {
                    let fitted = kinds.iter().zip(items).map(|(kind, item)| kind.fit(item));
                    fitted.collect::<Option<_>>().map(Value::Tuple)
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn fit_each(&self, items: &[Value]) -> Option<Vec<Value>> {
        items.iter().map(|item| self.fit(item)).collect()
    }

    /// Whether it is `other`, or has that inside it.
    pub fn holds(&self, other: &Type) -> bool {
        match self {
            Type::Optional(item) | Type::List(item) | Type::Unordered(item) => item.holds(other),
            Type::Tuple(items) => items.iter().any(|item| item.holds(other)),
            _ => self == other,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Optional(item) => write!(f, "optional[{item}]"),
            Type::List(item) => write!(f, "list[{item}]"),
            Type::Unordered(item) => write!(f, "unordered[{item}]"),
            Type::Tuple(items) => {
                let items: Vec<String> = items.iter().map(Type::to_string).collect();
                write!(f, "tuple[{}]", items.join(", "))
            }
            plain => f.write_str(&format!("{plain:?}").to_lowercase()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::parse;

    fn fit(kind: &str, value: &str) -> Option<String> {
        let kind = Signature::parse(&format!("f() -> {kind}")).unwrap().result().unwrap();
        kind.fit(&parse::value(value).unwrap()).map(|it| it.to_string())
    }

    #[test]
    fn each_type_has_one_form() {
        for (kind, value, form) in [
            ("float", "2", "2.0"),
            ("list[optional[peg]]", r#"("A", None, Some(B))"#, "[Some(A), None, Some(B)]"),
            ("moves", r#"[(1, "A", "C")]"#, "[Move disk 1 from A to C]"),
            ("unordered[unordered[int]]", "[[10, 9], [3]]", "[[3], [9, 10]]"),
            ("tuple[int, text]", r#"[1, "a"]"#, r#"(1, "a")"#),
        ] {
            assert_eq!(fit(kind, value).as_deref(), Some(form));
        }
    }

    #[test]
    fn a_value_of_another_type_does_not_fit() {
        for (kind, value) in
            [("int", "2.0"), ("int", "true"), ("int", "\"2\""), ("list[int]", "[A]")]
        {
            assert_eq!(fit(kind, value), None, "{value}");
        }
    }

    #[test]
    fn a_slip_in_a_signature_is_named() {
        for (text, words) in [
            ("f(n: str) -> int", "the types are"),
            ("f(n) -> int", "`:` is missing"),
            ("f(grid: list[int])", "put `changed` before"),
            ("f(n: int) -> list", "`list` is not a type"),
        ] {
            let said = format!("{:#}", Signature::parse(text).unwrap_err());
            assert!(said.contains(words), "{said}");
        }
    }
}
