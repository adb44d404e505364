//! Numbers and spans of time, written for people.

use std::f64::consts::LOG10_2;
use std::fmt::Display;

const DAY: f64 = 24.0 * 60.0 * 60.0;
/// The Julian year, which astronomers use for long spans.
const YEAR: f64 = 365.25 * DAY;

/// A whole number from 0 up, with thousands separators: `1,048,575`.
pub fn with_commas(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number with its noun: `1 disk`, `1,023 moves`.
pub fn plural(number: impl Display, noun: &str) -> String {
    let number = with_commas(number);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// A whole number of seconds, of any size, rounded to a handy unit: `12 days`.
pub fn how_long(seconds: impl Display) -> String {
    let digits = seconds.to_string();
    // An `f64` cannot hold the number itself, but it can hold its logarithm.
    let (leading, rest) = digits.split_at(digits.len().min(15));
    let leading: f64 = leading.parse().expect("a whole number");
    time_from_log10(leading.log10() + rest.len() as f64)
}

/// The number of moves that `disks` disks take, and the time at one a second.
pub(crate) fn size_of_solution(disks: u32) -> (String, String) {
    match 1u128.checked_shl(disks) {
        Some(power) => (with_commas(power - 1), how_long(power - 1)),
        None => (format!("2^{disks} - 1"), time_from_log10(f64::from(disks) * LOG10_2)),
    }
}

fn time_from_log10(log10_seconds: f64) -> String {
    let seconds = 10f64.powf(log10_seconds);
    // Each unit, in seconds, and how many of it make the next one.
    let units = [("second", 1.0, 60.0), ("minute", 60.0, 60.0), ("hour", 3600.0, 24.0)];
    for (unit, length, limit) in units.into_iter().chain([("day", DAY, 365.0), ("year", YEAR, 1e6)])
    {
        let count = (seconds / length).round();
        if count < limit {
            return plural(count, unit);
        }
    }
    for (scale, years) in [("million", 1e6), ("billion", 1e9), ("trillion", 1e12)] {
        let count = (seconds / YEAR / years).round();
        if count < 1000.0 {
            return format!("{count} {scale} years");
        }
    }
    let log10_years = log10_seconds - YEAR.log10();
    // Choose the exponent after rounding, so that 9.96 becomes 1.0 and not 10.0.
    let exponent = (log10_years - 0.995f64.log10()).floor();
    format!("{:.1} x 10^{exponent} years", 10f64.powf(log10_years - exponent))
}
