//! What the name of a file or folder says that it is.

use hanoi_classroom::{AnswerLanguage, Exercise, Kind, catalogue, languages};
use hanoi_text::slug;

use crate::student;

/// The exercise that a file is named after, allowing for `Fix_Order (1).rs.txt` and the like.
pub fn meant_for(file_name: &str, exercises: &[Exercise]) -> Option<usize> {
    let original = student::labels(file_name).pop().and_then(|label| label.original);
    let name = slug(original.as_deref().unwrap_or(file_name));
    let is_text = languages()
        .iter()
        .map(|it| it.extension())
        .chain(["txt"])
        .any(|end| name.ends_with(&format!(".{end}")));
    named_after(name.split_once('.').filter(|_| is_text)?.0, exercises)
}

/// The same for a name with no extension.
pub fn named_after(stem: &str, exercises: &[Exercise]) -> Option<usize> {
    let stem = slug(stem);
    let names: Vec<String> = exercises.iter().map(|it| it.name.clone()).collect();
    without_copy_marks(&stem).find_map(|stem| catalogue::with_file_stem(&names, stem))
}

/// The language of a file that is meant for `exercise`, if its name says that it is in another.
pub fn other_language(file_name: &str, exercise: &Exercise) -> Option<AnswerLanguage> {
    let name = slug(file_name);
    let has = |it: &AnswerLanguage| name.split('.').skip(1).any(|part| part == it.extension());
    let is_open = exercise.kind != Kind::Predict && !has(&exercise.language);
    languages().into_iter().find(has).filter(|_| is_open)
}

/// Whether they are one file that was sent several times: `work.zip` and `Work (2).zip`, but not
/// `student-1.zip` and `student-2.zip`.
pub fn are_copies(file_names: &[&str]) -> bool {
    let mut stems = file_names.iter().map(|name| stem(name)).chain(["hand-in".to_owned()]);
    stems.any(|first| file_names.iter().all(|name| is_copy(name, &first)))
}

/// Whether it is `hand-in.zip`, or a copy of it, or the folder that it unpacks to.
pub fn is_hand_in(name: &str) -> bool {
    is_copy(name, "hand-in")
}

fn is_copy(file_name: &str, first: &str) -> bool {
    let stem = stem(file_name);
    // A longer number is more likely to tell two students apart than two copies.
    without_copy_marks(&stem).any(|shorter| shorter == first)
        && stem[first.len()..].bytes().filter(u8::is_ascii_digit).count() <= 2
}

fn stem(file_name: &str) -> String {
    slug(file_name).split('.').next().unwrap_or_default().to_owned()
}

/// Which copy of a hand-in it is: 2 for `hand-in (2).zip`, and 0 for the first or any other file.
pub fn copy_number(name: &str) -> u64 {
    let number = name.split(|c: char| !c.is_ascii_digit()).rfind(|digits| !digits.is_empty());
    number.filter(|_| is_hand_in(name)).and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

/// `stem`, and then what is left as each mark such as `-1` or `(copy)` is taken off its end.
fn without_copy_marks(stem: &str) -> impl Iterator<Item = &str> {
    let is_mark = |part: &str| {
        let part = part.trim_matches(['(', ')']);
        part == "copy" || part.bytes().all(|byte| byte.is_ascii_digit())
    };
    std::iter::successors(Some(stem), move |stem| {
        stem.rsplit_once(['-', '(']).filter(|(_, mark)| is_mark(mark)).map(|(rest, _)| rest)
    })
}
