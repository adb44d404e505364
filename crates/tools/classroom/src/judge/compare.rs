//! Judges a result by the lines that were expected.

use hanoi_text::with_commas;

use super::Flaw;
use crate::{Fault, text};

pub fn flaw(expect: &str, results: &[&str]) -> Option<Flaw> {
    let expected: Vec<&str> = text::lines(expect).collect();
    let longest = expected.len().max(results.len());
    let index = (0..longest).find(|&index| expected.get(index) != results.get(index))?;
    let place = match longest {
        1 => "The result is wrong.".to_owned(),
        _ => format!("The result goes wrong at line {}.", with_commas(index + 1)),
    };
    let nothing = if index == 0 { "(nothing)" } else { "(nothing more)" };
    let [expected, yours] =
        [&expected[..], results].map(|lines| *lines.get(index).unwrap_or(&nothing));
    let both = hanoi_text::quote(&format!("expected:  {expected}\nyours:     {yours}"), 2);
    Some(Flaw::new(Fault::Different, format!("{place}\n\n{both}")))
}
