//! One list where the program needed two: it is kept and then changed, or it is a default.

use std::collections::HashMap;

use super::condition;
use super::finding::{Finding, FindingKind};
use super::history::{Call, History};
use crate::event::{Argument, Kind};
use crate::heap::Heap;
use crate::value::{Shape, Value};

/// A working list that a recursive call has put into another list.
struct Kept<'a> {
    holder: u32,
    list: u32,
    name: &'a str,
    call: &'a Call<'a>,
    line: u32,
    text: String,
    /// The fingerprint of each item at the time.
    items: Vec<Option<u64>>,
}

pub fn not_copied(history: &History) -> Option<Finding> {
    let mut heap = Heap::default();
    let mut open: Vec<&Call> = Vec::new();
    let mut outer_variables: Vec<(&str, &Value)> = Vec::new();
    let mut kept: Vec<Kept> = Vec::new();
    for (index, event) in history.events.iter().enumerate() {
        match &event.kind {
            Kind::Call { .. } => open.extend(history.call(index)),
            Kind::Return { .. } => drop(open.pop()),
            Kind::Set { name, held, frame, .. } if is_outside_recursion(&open, *frame) => {
                outer_variables.retain(|variable| variable.0 != name);
                outer_variables.push((name, held));
            }
            Kind::Shared { id, value, .. } if shape(value) == Some(Shape::List) => {
                let count = heap.entry(&Value::Shared(*id)).map(|old| old.value.items().len());
                let added = count.and_then(|count| value.items().get(count..)).unwrap_or_default();
                for list in added.iter().map(|item| &item.value) {
                    if let (Some(list_id), Some(&call), Some(line)) =
                        (list.id(), open.last(), event.line)
                        && shape(heap.resolve(list)).is_some_and(|shape| shape != Shape::Fields)
                        && let Some(name) = working_name(history, call, list, &outer_variables)
                        && condition::mentions(history.line(event.line), name)
                    {
                        let (text, items) = (heap.text(list), fingerprints(&heap, list));
                        kept.push(Kept {
                            holder: *id,
                            list: list_id,
                            name,
                            call,
                            line,
                            text,
                            items,
                        });
                    }
                }
            }
            _ => {}
        }
        heap.apply(event);
    }

    // A list that only grew has lost nothing, and one that was taken out again was not being kept.
    let Kept { list, name, call, line, text, .. } = kept.into_iter().find(|kept| {
        let (list, holder) = (Value::Shared(kept.list), Value::Shared(kept.holder));
        let now = fingerprints(&heap, &list);
        let has_only_grown = match shape(heap.resolve(&list)) {
            Some(Shape::List) => now.starts_with(&kept.items),
            _ => kept.items.iter().all(|item| now.contains(item)),
        };
        !has_only_grown && heap.resolve(&holder).items().iter().any(|item| item.value == list)
    })?;
    let text = format!(
        "A list is kept and then changed: line {line} keeps {name} while it is {text}. That does \
         not copy it, so the later changes to {name} change what was kept too, and it ends as {}. \
         Keep a copy instead.",
        heap.text(&Value::Shared(list))
    );
    Some(Finding { kind: FindingKind::NotCopied, text, calls: vec![call.start], line: Some(line) })
}

fn is_outside_recursion(open: &[&Call], frame: usize) -> bool {
    let owner = frame.checked_sub(1).and_then(|place| open.get(place));
    owner.is_none_or(|call| call.outermost.is_none() && !call.recurses)
}

/// The name of `list`, if all the calls of a recursion work on that one list.
fn working_name<'a>(
    history: &'a History,
    call: &'a Call,
    list: &Value,
    outer_variables: &[(&'a str, &Value)],
) -> Option<&'a str> {
    let outermost = &history.calls[call.outermost?];
    let mut pairs = call.arguments.iter().zip(outermost.arguments);
    let argument = pairs.find(|(own, first)| own.held == *list && first.held == *list);
    let is_own = |name: &str| call.arguments.iter().any(|argument| argument.name == name);
    let outer = || outer_variables.iter().rfind(|it| it.1 == list && !is_own(it.0)).map(|it| it.0);
    argument.map(|(own, _)| own.name.as_str()).or_else(outer)
}

fn shape(value: &Value) -> Option<Shape> {
    match value {
        Value::Parts(parts) => Some(parts.shape),
        _ => None,
    }
}

fn fingerprints(heap: &Heap, list: &Value) -> Vec<Option<u64>> {
    heap.resolve(list).items().iter().map(|item| heap.fingerprint(&item.value)).collect()
}

/// A fresh call that starts with what an earlier one left in a default.
pub fn shared_default(history: &History) -> Option<Finding> {
    let mut first_uses: HashMap<u32, (&Call, &Argument)> = HashMap::new();
    let mut is_fair = HashMap::new();
    for call in history.calls.iter().filter(|call| call.outermost.is_none()) {
        for argument in call.arguments.iter().filter(|argument| argument.is_default) {
            let Some(id) = argument.held.id() else { continue };
            let (first, fresh) = *first_uses.entry(id).or_insert((call, argument));
            if fresh.value == argument.value
                || *is_fair.entry(id).or_insert_with(|| is_memo(history, first, fresh))
            {
                continue;
            }
            let (Argument { name, value, .. }, line) = (argument, call.function.1?);
            let text = format!(
                "Calls share a default: line {line} makes the default for {name} only once. So a \
                 later call of {} starts with {name} = {value}, which an earlier call left there, \
                 and not with {}. Let the default be None, and make a new one in the function.",
                call.function.0, fresh.value,
            );
            let calls = vec![first.start, call.start];
            return Some(Finding {
                kind: FindingKind::SharedDefault,
                text,
                calls,
                line: Some(line),
            });
        }
    }
    None
}

/// Whether the default may be shared on purpose, as a table in which answers are looked up.
fn is_memo(history: &History, call: &Call, Argument { name, value, held, .. }: &Argument) -> bool {
    let is_the_result = call.result.is_some_and(|result| result.held == Some(held));
    let is_empty = ["[]", "set()"].contains(&value.as_str());
    let is_looked_up = history.body(call).any(|line| condition::indexes(line, name));
    let is_named_so = ["memo", "cache", "known", "failed"].iter().any(|word| name.contains(word));
    is_named_so || !(is_empty && !is_looked_up || is_the_result && (is_empty || value == "{}"))
}
