//! Judges a result by the lines that were expected.

use std::collections::BTreeMap;

use hanoi_text::{quote, with_commas};

use super::flaw::Flaw;
use crate::{Fault, text, values};

/// How many characters two long lines keep before the first difference.
const LEAD: usize = 40;
const MOST_ITEMS: usize = 5;

pub fn in_order(expect: &str, results: &[&str]) -> Option<Flaw> {
    let expected: Vec<&str> = text::lines(expect).collect();
    let longest = expected.len().max(results.len());
    let index = (0..longest).find(|&index| expected.get(index) != results.get(index))?;
    let place = match longest {
        1 => "The result is wrong.".to_owned(),
        _ => format!("The result goes wrong at line {}.", with_commas(index + 1)),
    };
    let nothing = if index == 0 { "(nothing)" } else { "(nothing more)" };
    let both = [&expected[..], results].map(|lines| *lines.get(index).unwrap_or(&nothing));
    let [expected, yours] = near_the_difference(both);
    let both = quote(&format!("expected:  {expected}\nyours:     {yours}"), 2);
    Some(Flaw::new(Fault::Different, format!("{place}\n\n{both}")))
}

/// Compares the items of one list, or else the lines, whatever their order.
pub fn in_any_order(expect: &str, results: &[&str]) -> Option<Flaw> {
    let lines: Vec<&str> = text::lines(expect).collect();
    let (expected, yours) = match [&lines[..], results].map(items) {
        [Some(expected), Some(yours)] => (expected, yours),
        [Some(_), None] => return in_order(expect, results),
        [None, _] => (lines, results.to_vec()),
    };
    let differences =
        [("missing: ", surplus(&expected, &yours)), ("extra:   ", surplus(&yours, &expected))];
    let row = |(heading, items): &(&str, Vec<&str>)| {
        let shown = items[..items.len().min(MOST_ITEMS)].join(", ");
        let more = items.len().checked_sub(MOST_ITEMS).filter(|&more| more > 0);
        let more = more.map(|more| format!(", and {} more", with_commas(more)));
        format!("{heading} {shown}{}\n", more.unwrap_or_default())
    };
    let rows: String = differences.iter().filter(|it| !it.1.is_empty()).map(row).collect();
    let story = "The result is wrong. Its order does not matter, but a repeated item does.";
    (!rows.is_empty())
        .then(|| Flaw::new(Fault::Different, format!("{story}\n\n{}", quote(&rows, 2))))
}

fn items<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    match lines {
        [only] => values::items(only),
        _ => None,
    }
}

/// What is left of `items` when each of `others` has been taken away once.
fn surplus<'a>(items: &[&'a str], others: &[&str]) -> Vec<&'a str> {
    let mut to_take: BTreeMap<&str, usize> = BTreeMap::new();
    others.iter().for_each(|other| *to_take.entry(other).or_default() += 1);
    let is_left = |item: &&str| match to_take.get_mut(*item) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    items.iter().copied().filter(is_left).collect()
}

/// Two lines without a long start that they share, which would push the difference out of sight.
fn near_the_difference([one, other]: [&str; 2]) -> [String; 2] {
    let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    [one, other].map(|line| match shared > 2 * LEAD {
        true => "...".chars().chain(line.chars().skip(shared - LEAD)).collect(),
        false => line.to_owned(),
    })
}
