//! A value in a few characters, for a sentence or a node of the call tree.
//!
//! From one call to the next, a list or a string differs at one of its ends, and a linked node in
//! its own fields. So those are what is kept.

use hanoi_trace::{Heap, Item, Parts, Shape, Value};

/// Enough for eight numbers of two digits, and a little more.
const WIDTH: usize = 40;
const GAP: &str = "…";

/// `written` is the value as its language writes it, which may have been cut.
pub fn glance(heap: &Heap, value: &Value, written: &str) -> String {
    let is_object = matches!(heap.resolve(value), Value::Parts(it) if it.shape == Shape::Fields);
    let room = if is_object { WIDTH / 2 } else { WIDTH };
    if width(written) <= room { written.into() } else { within(heap, value, WIDTH) }
}

/// The two ends of `text`, if all of it is wider than `room`.
pub fn ends(text: &str, room: usize) -> String {
    let length = width(text);
    if length <= room {
        return text.into();
    }
    let (start, end) = (text.chars().take(room / 2), text.chars().skip(length - room / 2));
    start.chain(GAP.chars()).chain(end).collect()
}

fn within(heap: &Heap, value: &Value, room: usize) -> String {
    let parts = match heap.resolve(value) {
        Value::Text(text) => return ends(text, room),
        Value::Parts(parts) if room >= WIDTH / 4 => parts,
        _ => return GAP.into(),
    };
    let inside = match (&parts.shape, &parts.items[..]) {
        (Shape::Fields, _) => own_fields(heap, parts),
        (_, [only]) if !parts.is_cut => vec![item(heap, only, room - WIDTH / 8)],
        _ => end_items(heap, parts, room),
    };
    let [open, close] = match parts.shape {
        Shape::List => ['[', ']'],
        Shape::Set | Shape::Map => ['{', '}'],
        Shape::Tuple | Shape::Fields => ['(', ')'],
    };
    format!("{}{open}{}{close}", parts.name, inside.join(", "))
}

/// The first fields that are neither links nor empty.
fn own_fields(heap: &Heap, Parts { items, .. }: &Parts) -> Vec<String> {
    let plain = items.iter().filter_map(|item| match heap.resolve(&item.value) {
        Value::Text(text) if text != "None" => Some(ends(text, WIDTH / 3)),
        _ => None,
    });
    let mut fields: Vec<String> = plain.take(2).collect();
    fields.extend((fields.len() < items.len()).then(|| GAP.into()));
    fields
}

/// Items from the front and the back by turns, until there is no more `room`.
fn end_items(heap: &Heap, parts: &Parts, room: usize) -> Vec<String> {
    let (mut front, mut back, mut used) = (Vec::new(), Vec::new(), 0);
    let mut rest = parts.items.iter();
    while used < room * 2 / 3 {
        // The last item that was recorded of a cut list is not its last item.
        let is_front = parts.is_cut || front.len() == back.len();
        let Some(next) = (if is_front { rest.next() } else { rest.next_back() }) else { break };
        let text = item(heap, next, room / 2);
        used += width(&text) + ", ".len();
        if is_front { front.push(text) } else { back.push(text) }
    }
    front.extend((parts.is_cut || rest.len() > 0).then(|| GAP.into()));
    front.into_iter().chain(back.into_iter().rev()).collect()
}

fn item(heap: &Heap, Item { key, value }: &Item, room: usize) -> String {
    let value = within(heap, value, room);
    key.as_ref().map_or(value.clone(), |key| format!("{}: {value}", ends(key, room)))
}

fn width(text: &str) -> usize {
    text.chars().count()
}
