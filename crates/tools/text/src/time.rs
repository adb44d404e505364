//! Spans of time, in handy units.

use std::fmt::Display;

use crate::words::plural;

const DAY: f64 = 24.0 * 60.0 * 60.0;
/// The Julian year, which astronomers use for long spans.
const YEAR: f64 = 365.25 * DAY;

/// A whole number of seconds, of any size, rounded to a handy unit: `12 days`.
pub fn how_long(seconds: impl Display) -> String {
    let digits = seconds.to_string();
    // An `f64` cannot hold the number itself, but it can hold its logarithm.
    let (leading, rest) = digits.split_at(digits.len().min(15));
    let leading: f64 = leading.parse().expect("a whole number");
    how_long_from_log10(leading.log10() + rest.len() as f64)
}

/// Like [`how_long`], for a number of seconds that is known only by its logarithm.
pub fn how_long_from_log10(log10_seconds: f64) -> String {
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
