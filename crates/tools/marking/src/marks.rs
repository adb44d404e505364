//! Grades a class, and puts the marks in words and in tables.

mod feedback;
mod grader;
mod script;
mod sheet;
mod tally;

use hanoi_classroom::Exercise;

pub use grader::Grader;
pub(crate) use script::Script;

/// The marks of a whole class.
pub struct Marks<'a> {
    exercises: &'a [Exercise],
    pub(crate) scripts: Vec<Script<'a>>,
}

impl Marks<'_> {
    /// The most that a student can get.
    pub(crate) fn maximum(&self) -> f64 {
        script::sum(self.exercises.iter().map(|exercise| exercise.points))
    }
}
