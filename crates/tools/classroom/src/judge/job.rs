//! One answer to judge, and all that judging it needs.

use hanoi_runner::Caps;

use super::compiler::Libraries;
use crate::Exercise;

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub exercise: &'a Exercise,
    pub answer: &'a str,
    pub caps: &'a Caps,
    pub libraries: &'a Libraries,
    pub cancelled: &'a dyn Fn() -> bool,
}
