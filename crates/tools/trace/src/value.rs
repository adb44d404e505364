//! A value with its structure.

use std::sync::Arc;

/// Stands for what is left out of a value.
pub const GAP: &str = "…";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A number, a string in its quotes, or anything else that we do not look inside.
    Text(String),
    Parts(Arc<Parts>),
    /// Something that several names can refer to. The latest [`crate::Kind::Shared`] with this id
    /// has its value, which may lead back to it.
    Shared(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    pub shape: Shape,
    /// Of its type, unless the brackets say it all.
    pub name: String,
    pub items: Vec<Item>,
    /// Whether it has more items than were recorded.
    pub is_cut: bool,
    /// Whether its fields are written `Node { key: 1 }`, and not `Node(key=1)`.
    pub braces: bool,
    /// How the program's own code writes it, if it has such code.
    pub own_text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// A field's name, or a map's key.
    pub key: Option<String>,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    List,
    Tuple,
    Set,
    Map,
    Fields,
}

impl Value {
    pub(crate) fn gap() -> Value {
        Value::Text(GAP.into())
    }

    pub(crate) fn id(&self) -> Option<u32> {
        match self {
            Value::Shared(id) => Some(*id),
            _ => None,
        }
    }

    /// The items of a value that has parts.
    pub(crate) fn items(&self) -> &[Item] {
        match self {
            Value::Parts(parts) => &parts.items,
            _ => &[],
        }
    }
}

impl Parts {
    /// The text before the items, and the text after them.
    pub(crate) fn brackets(&self) -> (String, String) {
        let name = &self.name;
        let (opening, closing) = match self.shape {
            Shape::Fields if self.braces => return (format!("{name} {{ "), " }".into()),
            Shape::Tuple if name.is_empty() && self.items.len() == 1 => ("(", ",)"),
            Shape::Fields | Shape::Tuple => return (format!("{name}("), ")".into()),
            Shape::List => ("[", "]"),
            Shape::Set | Shape::Map => ("{", "}"),
        };
        match name.as_str() {
            "" => (opening.into(), closing.into()),
            _ => (format!("{name}({opening}"), format!("{closing})")),
        }
    }

    /// The text before the value of `item`.
    pub(crate) fn lead(&self, item: &Item) -> String {
        let link = if self.shape == Shape::Fields && !self.braces { "=" } else { ": " };
        item.key.as_ref().map_or_else(String::new, |key| format!("{key}{link}"))
    }
}
