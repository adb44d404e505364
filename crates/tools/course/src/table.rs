//! The table of lessons.

use hanoi_lesson::{Lesson, Technique};

/// By number.
pub const LESSONS: &[Lesson] = &[
    hanoi_warm_up::demo::LESSON,
    hanoi_recursive::demo::LESSON,
    hanoi_state_printing::demo::LESSON,
    hanoi_call_stack::demo::LESSON,
    hanoi_counting::demo::LESSON,
    hanoi_overflow::demo::LESSON,
    hanoi_explicit_stack::demo::LESSON,
    hanoi_iterator::demo::LESSON,
    hanoi_odd_even::demo::LESSON,
    hanoi_bitwise::demo::LESSON,
    hanoi_parallel::demo::LESSON,
    hanoi_any_position::demo::LESSON,
    hanoi_four_pegs::demo::LESSON,
    hanoi_call_tree::demo::LESSON,
    hanoi_memoisation::demo::LESSON,
    hanoi_backtracking::demo::LESSON,
    hanoi_divide_and_conquer::demo::LESSON,
    hanoi_lists_and_strings::demo::LESSON,
    hanoi_grids::demo::LESSON,
    hanoi_fractals::demo::LESSON,
];

/// The lesson with this name or number.
pub fn find(wanted: &str) -> Result<&'static Lesson, String> {
    let known: Vec<_> = LESSONS.iter().map(|lesson| (lesson.number, lesson.name)).collect();
    hanoi_lesson::arguments::find(&known, wanted).map(|index| &LESSONS[index])
}

/// Each three-peg technique, with its lesson's name.
pub fn techniques() -> impl Iterator<Item = (&'static str, Technique)> {
    LESSONS.iter().filter_map(|lesson| Some((lesson.name, lesson.technique?)))
}
