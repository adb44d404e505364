//! One student's marked work.

use std::sync::Arc;

use hanoi_classroom::{AnswerOutcome, Exercise, Failure};

use crate::class::Submission;

pub struct Script<'a> {
    pub submission: &'a Submission,
    /// One for each exercise.
    pub marks: Vec<Arc<Mark>>,
    pub notes: Vec<String>,
}

/// What one answer earned.
pub struct Mark {
    pub outcome: AnswerOutcome,
    /// `None` if we cannot tell.
    pub points: Option<f64>,
    /// With partial credit: how many of the cases that count it passes, and how many count.
    pub share: Option<(usize, usize)>,
}

impl Mark {
    pub fn of(exercise: &Exercise, outcome: AnswerOutcome, share: Option<(usize, usize)>) -> Mark {
        if outcome.failure().is_none_or(Failure::is_withheld) {
            let points = outcome.is_passed().then_some(exercise.points);
            return Mark { outcome, points, share: None };
        }
        let earned = |(passed, counted)| exercise.points * passed as f64 / counted as f64;
        // Never rounded up to the points of a right answer.
        let rounded =
            |points: f64| ((points * 100.0).round() / 100.0).min((exercise.points - 0.01).max(0.0));
        Mark { outcome, points: Some(share.map(earned).map_or(0.0, rounded)), share }
    }
}

impl Script<'_> {
    /// `None` unless every exercise has a mark.
    pub fn total(&self) -> Option<f64> {
        let points: Option<Vec<f64>> = self.marks.iter().map(|mark| mark.points).collect();
        Some(sum(points?.into_iter()))
    }
}

/// A sum without the dust that makes 0.1 + 0.2 more than 0.3.
pub fn sum(points: impl Iterator<Item = f64>) -> f64 {
    (points.fold(0.0, |sum, points| sum + points) * 1e6).round() / 1e6
}

/// Points for JSON: whole ones stay whole numbers, as scripts expect.
pub fn number(points: f64) -> serde_json::Value {
    if points.fract() == 0.0 { (points as u64).into() } else { points.into() }
}
