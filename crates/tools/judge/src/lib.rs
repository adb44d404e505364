//! An exercise and an answer in, a verdict out.
//!
//! Internal to the `hanoi` program. This crate does no input or output, and knows no language: it
//! asks a [`Harness`] for each run, and a [`Language`] for each spelling and explanation.

mod attempts;
pub mod calls;
mod compare;
mod description;
mod exercise;
mod feedback;
mod flaw;
pub mod hand_in;
pub mod handout;
mod language;
pub mod manifest;
mod outcome;
pub mod prediction;
mod program;
pub mod recursion;
mod rules;
mod signature;
pub mod text;
mod transcript;
mod trouble;
mod value;
mod verdict;

pub use description::{Description, Kind, are_points, validate_name};
pub use exercise::Exercise;
pub use flaw::{Clue, Flaw};
pub use language::{AnswerLanguage, Language, Slip, Symptoms};
pub use outcome::{AnswerOutcome, Failure, Fault, Part};
pub use program::{CAPS, Harness, Job, Mode};
pub use signature::{Gives, Parameter, Signature, Type, Usage};
pub use transcript::Stop;
pub use trouble::Trouble;
pub use value::Value;
pub use verdict::{Report, Scope, judge};
