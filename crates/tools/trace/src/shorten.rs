//! Writes a value on one short line. A long one keeps its outline, and the part that changed last.

use crate::event::MAX_VALUE;
use crate::heap::Heap;
use crate::value::{GAP, Item, Parts, Shape, Value};

const COMMA: &str = ", ";
/// The width of a comma and a gap.
const GAP_WIDTH: usize = 3;

fn width(text: &str) -> usize {
    text.chars().count()
}

fn truncate(text: &str, room: usize) -> String {
    if width(text) <= room {
        return text.into();
    }
    text.chars().take(room.saturating_sub(1)).chain(GAP.chars()).collect()
}

impl Heap {
    /// `value` in at most [`MAX_VALUE`] characters.
    pub fn text(&self, value: &Value) -> String {
        truncate(&self.within(MAX_VALUE, value, None), MAX_VALUE)
    }

    /// `before` is what stood in the place of `value` until the latest change.
    fn within(&self, room: usize, value: &Value, before: Option<&Value>) -> String {
        if let Some(whole) = self.whole(room, value) {
            return whole;
        }
        let parts = match self.view(value) {
            Ok(parts) => parts,
            Err(text) => return truncate(text, room),
        };
        let (opening, closing) = parts.brackets();
        let Some(room @ 1..) = room.checked_sub(width(&opening) + width(&closing)) else {
            return GAP.into();
        };
        let inside = self.outline(room, parts).unwrap_or_else(|| {
            let before = self.entry(value).map_or(before, |entry| entry.before.as_ref());
            let changed = self.entry(value).map_or(0, |entry| entry.changed);
            self.window(room, parts, before.map(Value::items), changed)
        });
        format!("{opening}{inside}{closing}")
    }

    /// The parts to write, or else the text.
    fn view<'a>(&'a self, value: &'a Value) -> Result<&'a Parts, &'a str> {
        match self.resolve(value) {
            Value::Parts(parts) => {
                let is_current = |_: &&str| {
                    self.entry(value).is_some_and(|it| self.latest_change(value) <= it.recorded)
                };
                parts.own_text.as_deref().filter(is_current).map_or(Ok(parts), Err)
            }
            Value::Text(text) => Err(text),
            Value::Shared(_) => Err(GAP),
        }
    }

    /// All of `value`, if it fits. Each level takes some room, so a circular one ends too.
    fn whole(&self, room: usize, value: &Value) -> Option<String> {
        let text = match self.view(value) {
            Ok(parts) => {
                let (mut text, closing) = parts.brackets();
                for (place, item) in parts.items.iter().enumerate() {
                    text += if place == 0 { "" } else { COMMA };
                    text += &parts.lead(item);
                    text += &self.whole(room.checked_sub(width(&text))?, &item.value)?;
                }
                if parts.is_cut {
                    text += if parts.items.is_empty() { GAP } else { ", …" };
                }
                text + &closing
            }
            Err(text) => text.into(),
        };
        (width(&text) <= room).then_some(text)
    }

    /// For a node: all its plain fields, and an equal share of the room for each of the others.
    fn outline(&self, room: usize, parts: &Parts) -> Option<String> {
        let is_node = !parts.name.is_empty() && parts.items.len() <= 6 && !parts.is_cut;
        let items = is_node.then_some(&parts.items)?;
        let plain = |item: &Item| self.view(&item.value).err().map(width);
        let taken = |item| width(&parts.lead(item)) + plain(item).unwrap_or(0) + COMMA.len();
        let spare = (room + COMMA.len()).checked_sub(items.iter().map(taken).sum())?;
        let nested = items.iter().filter(|item| plain(item).is_none()).count();
        let share = spare.checked_div(nested).filter(|&share| share > 0)?;
        let write = |item: &Item| {
            parts.lead(item) + &self.within(plain(item).unwrap_or(share), &item.value, None)
        };
        Some(items.iter().map(write).collect::<Vec<_>>().join(COMMA))
    }

    /// The item that changed last, or else the first, and as many of its neighbours as fit.
    fn window(
        &self,
        room: usize,
        parts: &Parts,
        before: Option<&[Item]>,
        changed: usize,
    ) -> String {
        let (items, count) = (&parts.items, parts.items.len());
        let inner = (0..count).rev().map(|place| (self.latest_change(&items[place].value), place));
        let inner = inner.max_by_key(|&(when, _)| when).filter(|&(when, _)| when > changed);
        let own = before.map(|before| {
            let is_new = |&place: &usize| before.get(place) != items.get(place);
            (0..count).find(is_new).unwrap_or(count.saturating_sub(1))
        });
        // A node is known by its first field.
        let is_node = parts.shape == Shape::Fields;
        let centre = inner.map(|(_, place)| place).or(own).filter(|_| !is_node).unwrap_or(0);

        let gaps = |first, end| [first > 0, end < count || parts.is_cut];
        let spare = |first, end, used: usize| {
            let gaps = gaps(first, end).into_iter().filter(|&gap| gap).count();
            room.checked_sub(used + gaps * GAP_WIDTH).filter(|&spare| spare > 0)
        };
        let (mut first, mut end) = (centre, centre + 1);
        let Some(item) = items.get(centre) else { return GAP.into() };
        let lead = parts.lead(item);
        let Some(rest) = spare(first, end, width(&lead)) else { return GAP.into() };
        let before = before.and_then(|before| Some(&before.get(centre)?.value));
        let mut text = lead + &self.within(rest, &item.value, before);
        if text.ends_with(GAP) && rest < 8 {
            return GAP.into();
        }

        let neighbour = |place: usize, first, end, text: &str| {
            let item = items.get(place)?;
            let lead = parts.lead(item);
            let room = spare(first, end, width(text) + COMMA.len() + width(&lead))?;
            Some(lead + &self.whole(room, &item.value)?)
        };
        loop {
            let shown = end - first;
            if let Some(next) = neighbour(end, first, end + 1, &text) {
                (text, end) = (format!("{text}{COMMA}{next}"), end + 1);
            }
            if let Some(next) = first.checked_sub(1).and_then(|it| neighbour(it, it, end, &text)) {
                (text, first) = (format!("{next}{COMMA}{text}"), first - 1);
            }
            if shown == end - first {
                let [left, right] = gaps(first, end).map(|gap| gap.then_some(GAP));
                return [left, Some(&text), right]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(COMMA);
            }
        }
    }
}
