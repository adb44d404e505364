//! A list is its first item, and then a shorter list.

/// The numbers, added up.
pub fn total(numbers: &[u64]) -> u64 {
    if numbers.is_empty() {
        return 0;
    }
    numbers[0] + total(&numbers[1..])
}

/// The numbers from `index` to the end, added up. Start with an `index` of 0.
pub fn total_from(numbers: &[u64], index: usize) -> u64 {
    if index == numbers.len() {
        return 0;
    }
    numbers[index] + total_from(numbers, index + 1)
}

/// How many times `letter` is in `text`.
pub fn count(letter: char, text: &str) -> u64 {
    match first_and_rest(text) {
        None => 0,
        Some((first, rest)) if first == letter => count(letter, rest) + 1,
        Some((_, rest)) => count(letter, rest),
    }
}

/// The characters of `text`, last first.
pub fn reverse(text: &str) -> String {
    match first_and_rest(text) {
        None => String::new(),
        Some((first, rest)) => format!("{}{first}", reverse(rest)),
    }
}

/// Unlike `&text[1..]`, this works when the first character takes several bytes, as `é` does.
fn first_and_rest(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    Some((characters.next()?, characters.as_str()))
}

#[doc(hidden)]
pub mod demo;
