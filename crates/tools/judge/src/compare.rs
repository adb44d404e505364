//! Judges a result by the one that was expected.

use std::collections::BTreeMap;

use hanoi_text::with_commas;

use crate::exercise::Case;
use crate::signature::{Type, Usage};
use crate::{Exercise, Fault, Flaw, Part, Value, text};

/// How many characters two long lines keep before the first difference.
const LEAD: usize = 40;
const MOST_ITEMS: usize = 5;

pub fn result(exercise: &Exercise, case: &Case, right: &[Value], given: &[Value]) -> Option<Flaw> {
    let parts = case.call.as_ref().map(|(signature, _)| signature.parts()).unwrap_or_default();
    if !exercise.any_order && !matches!(parts[..], [Type::Unordered(_)]) {
        return in_order(exercise, case, right, given);
    }
    match [right, given].map(items) {
        [Some(right), Some(given)] => in_any_order(exercise, &right, &given),
        [Some(_), None] => in_order(exercise, case, right, given),
        [None, _] => in_any_order(exercise, right, given),
    }
}

/// Compares the arguments that the call had to leave alone with what they are `after` it.
pub fn kept(exercise: &Exercise, case: &Case, after: &[Value]) -> Option<Flaw> {
    let (signature, arguments) = case.call.as_ref()?;
    signature.with(Usage::Kept).zip(after).find_map(|((place, parameter), after)| {
        let before = arguments[place].written_out();
        let after = parameter.kind.fit(after).unwrap_or_else(|| after.clone());
        let story = format!("It changes `{}`, which it must leave as it was.", parameter.name);
        let both = [&before, &after].map(|value| exercise.language.write(value));
        let flaw = Flaw::new(Fault::Different, story).with(beside(["before:", "after:"], both));
        (!before.is_near(&after, 0.0)).then_some(flaw)
    })
}

fn in_order(exercise: &Exercise, case: &Case, right: &[Value], given: &[Value]) -> Option<Flaw> {
    let longest = right.len().max(given.len());
    let index = (0..longest).find(|&index| {
        let both = right.get(index).zip(given.get(index));
        !both.is_some_and(|(right, given)| right.is_near(given, exercise.tolerance))
    })?;
    // The arguments that are changed come last.
    let changed = case.call.iter().flat_map(|(signature, _)| signature.with(Usage::Changed));
    let changed: Vec<&str> = changed.map(|(_, parameter)| parameter.name.as_str()).collect();
    let story = match changed.iter().rev().nth(longest - 1 - index) {
        Some(name) if right.len() == given.len() => format!("After the call, `{name}` is wrong."),
        _ if longest <= 1 + changed.len() => "The result is wrong.".to_owned(),
        _ => format!("The result goes wrong at line {}.", with_commas(index + 1)),
    };
    let nothing = if index == 0 { "(nothing)" } else { "(nothing more)" };
    let write = |value: &Value| exercise.language.write(value);
    let both = [right, given].map(|values| values.get(index).map_or(nothing.into(), write));
    Some(Flaw::new(Fault::Different, story).with(beside(["expected:", "yours:"], both)))
}

fn in_any_order(exercise: &Exercise, right: &[Value], given: &[Value]) -> Option<Flaw> {
    let (mut missing, mut extra) = (surplus(right, given), surplus(given, right));
    // Fractions that are written differently may still be near enough.
    if missing.len() == extra.len() {
        missing.retain(|wanted| {
            let twin = extra.iter().position(|it| it.is_near(wanted, exercise.tolerance));
            twin.map(|place| extra.remove(place)).is_none()
        });
    }
    let row = |(heading, items): (&str, Vec<&Value>)| {
        let shown = items.iter().take(MOST_ITEMS).map(|it| exercise.language.write(it));
        let more = items.len().checked_sub(MOST_ITEMS).filter(|&more| more > 0);
        let more = more.map(|more| format!("and {} more", with_commas(more)));
        let all = shown.chain(more).collect::<Vec<_>>().join(", ");
        (!items.is_empty()).then(|| format!("{heading:9} {all}\n"))
    };
    let rows: String =
        [("missing:", missing), ("extra:", extra)].into_iter().filter_map(row).collect();
    let story = "The result is wrong. Its order does not matter, but a repeated item does.";
    (!rows.is_empty()).then(|| Flaw::new(Fault::Different, story).with(Part::code(&rows, 2)))
}

/// The items of a result that is one list.
fn items(result: &[Value]) -> Option<Vec<Value>> {
    match result {
        [Value::List(items)] => Some(items.clone()),
        [Value::Other(line)] => {
            Some(text::items(line)?.into_iter().map(|it| Value::Other(it.into())).collect())
        }
        _ => None,
    }
}

/// What is left of `items` when each of `others` has been taken away once.
fn surplus<'a>(items: &'a [Value], others: &[Value]) -> Vec<&'a Value> {
    let mut to_take: BTreeMap<String, usize> = BTreeMap::new();
    others.iter().for_each(|other| *to_take.entry(other.to_string()).or_default() += 1);
    let is_left = |item: &&Value| match to_take.get_mut(&item.to_string()) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    items.iter().filter(is_left).collect()
}

/// Two lines without a long start that they share, which would push the difference out of sight.
fn beside(headings: [&str; 2], lines: [String; 2]) -> Part {
    let shared = lines[0].chars().zip(lines[1].chars()).take_while(|(a, b)| a == b).count();
    let [one, other] = lines.map(|line| match shared > 2 * LEAD {
        true => "...".chars().chain(line.chars().skip(shared - LEAD)).collect(),
        false => line,
    });
    Part::code(&format!("{:10} {one}\n{:10} {other}", headings[0], headings[1]), 2)
}
