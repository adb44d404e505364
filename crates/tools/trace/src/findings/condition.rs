//! How a line of code uses a variable, as far as its words tell.

const KEYWORDS: [&str; 8] = ["if", "elif", "match", "switch", "while", "for", "and", "or"];
/// A `|` begins a closure, which may never be called.
const OTHER_CHOICES: [&str; 6] = ["||", "&&", "|", "?", "else", "try"];
const CHANGERS: [&str; 10] =
    ["add", "append", "extend", "insert", "pop", "push", "push_str", "remove", "swap", "update"];
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    /// It is compared with this number: `n == 1`.
    Against(f64),
    /// It is compared with something whose value we do not know: `i < len(items)`.
    Unknown,
    /// It decides in some other way: `match n`, `if is_small(n)`.
    Other,
}

/// Whether the line chooses what runs next.
pub fn is_condition(line: &str) -> bool {
    !condition(line).is_empty()
}

/// Each way in which the line tests `variable`.
pub fn tests(line: &str, variable: &str) -> Vec<Test> {
    let words = condition(line);
    let word = |place: Option<usize>| place.and_then(|at| words.get(at).copied()).unwrap_or("");
    let test = |at: usize| {
        let before = [1, 2, 3].map(|away| word(at.checked_sub(away)));
        let after = [1, 2, 3].map(|away| word(Some(at + away)));
        let sides = [(after, before[0]), (before, after[0])];
        let compared = sides.into_iter().find(|(side, _)| COMPARISONS.contains(&side[0]));
        match compared {
            Some(([_, number, beyond], behind)) if !is_sum(beyond) && !is_sum(behind) => {
                number.parse().map_or(Test::Unknown, Test::Against)
            }
            Some(_) => Test::Unknown,
            // A number is false when it is 0.
            None if matches!(words[..], ["if" | "elif", _] | ["if" | "elif", "not", _]) => {
                Test::Against(0.0)
            }
            None => Test::Other,
        }
    };
    (0..words.len()).filter(|&at| words[at] == variable).map(test).collect()
}

/// The largest number that the line takes from `variable`: 2 for `f(n - 1) + f(n - 2)`.
pub fn subtracted(line: &str, variable: &str) -> Option<u64> {
    let amount = |three: &[&str]| match three {
        [name, "-", number] if *name == variable => number.parse().ok(),
        _ => None,
    };
    words(line).windows(3).filter_map(amount).max()
}

pub fn mentions(line: &str, name: &str) -> bool {
    words(line).contains(&name)
}

pub fn calls(line: &str, function: &str) -> bool {
    let words = [vec![""], words(line)].concat();
    words
        .windows(3)
        .any(|three| three[1..] == [function, "("] && !["fn", "def"].contains(&three[0]))
}

/// Whether the line gives `variable` to `function` as its first argument.
pub fn passes(line: &str, function: &str, variable: &str) -> bool {
    words(line).windows(3).any(|three| three == [function, "(", variable])
}

/// Whether the line gives `variable` a value of its own.
pub fn assigns(line: &str, variable: &str) -> bool {
    let words = words(line);
    let targets = &words[..words.iter().position(|&word| word == "=").unwrap_or(0)];
    targets.contains(&variable) && !changed_in_place(line).contains(&variable)
}

/// The variables of which the line may change a part: `a` in `a[i] = 0` and in `a.rows.push(0)`.
pub fn changed_in_place(line: &str) -> Vec<&str> {
    let words = words(line);
    let is_change = |at: usize| {
        words[at] == "=" || at > 0 && words[at - 1] == "." && CHANGERS.contains(&words[at])
    };
    let before = &words[..(0..words.len()).rfind(|&at| is_change(at)).unwrap_or(0)];
    let owner = |at: usize| {
        let previous = at.checked_sub(1).map(|it| before[it]);
        let has_part = matches!(before.get(at + 1), Some(&("." | "["))) || previous == Some("*");
        // After `let`, a bracket opens a pattern.
        let is_name =
            before[at] != "let" && before[at].starts_with(|c: char| c.is_alphabetic() || c == '_');
        (is_name && has_part && previous != Some(".")).then_some(before[at])
    };
    (0..before.len()).filter_map(owner).collect()
}

/// Whether the line looks something up in `variable`.
pub fn indexes(line: &str, variable: &str) -> bool {
    words(line).windows(2).any(|two| two == [variable, "["])
}

/// Whether the line has a `return` with something after it, or is a function of one expression.
pub fn returns_a_value(line: &str) -> bool {
    words(line).windows(2).any(|two| ["return", "lambda"].contains(&two[0]) && two[1] != ";")
}

/// Whether the line chooses by one number alone, as `if n == 0` does.
pub fn is_simple(line: &str) -> bool {
    match condition(line)[..] {
        [_, _] | [_, "not", _] => true,
        [_, _, comparison, number] => {
            COMPARISONS.contains(&comparison) && number.parse::<f64>().is_ok()
        }
        _ => false,
    }
}

fn is_sum(word: &str) -> bool {
    ["+", "-", "*", "/", "//", "%", "."].contains(&word)
}

/// The words from the first keyword to the start of the body.
fn condition(line: &str) -> Vec<&str> {
    let mut words = words(line);
    let is_keyword = |word: &&str| KEYWORDS.contains(word);
    let Some(first) = words.iter().position(is_keyword) else {
        // As in `n == 0 || is_odd(n - 1)`.
        let decides = words.iter().any(|word| OTHER_CHOICES.contains(word));
        // The rest of `return n == 0 ? …` may be on the next lines.
        let compares = words.iter().any(|word| COMPARISONS.contains(word));
        let decides = decides || words.first() == Some(&"return") && compares;
        return if decides { words } else { Vec::new() };
    };
    if ["and", "or"].contains(&words[first]) {
        return words;
    }
    words.drain(..first);
    if let Some(end) = end_of_brackets(&words) {
        return [&words[..1], &words[2..end]].concat();
    }
    let mut brackets = 0;
    let is_inside = |word: &&str| {
        brackets += i32::from(["(", "["].contains(word)) - i32::from([")", "]"].contains(word));
        brackets > 0 || !["{", ":", "else"].contains(word)
    };
    words.into_iter().take_while(is_inside).collect()
}

/// The place of the `)` in `if (n > 0) f(n);`, where the brackets hold the whole condition.
fn end_of_brackets(words: &[&str]) -> Option<usize> {
    const GOES_ON: [&str; 6] = ["and", "or", "in", "is", "not", "as"];
    let mut depth = 0;
    let end = 1 + words[1..].iter().position(|word| {
        depth += i32::from(*word == "(") - i32::from(*word == ")");
        depth == 0
    })?;
    let next = words.get(end + 1).copied().unwrap_or("{");
    let starts_body = next == "{" || next.starts_with(char::is_alphabetic);
    (words[1] == "(" && starts_body && !GOES_ON.contains(&next)).then_some(end)
}

/// Names, numbers, operators, and each other mark by itself.
fn words(line: &str) -> Vec<&str> {
    let in_name = |c: char| c.is_alphanumeric() || c == '_';
    let in_operator = |c: char| "=!<>|&/".contains(c);
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next().filter(|&c| c != '#') {
        let length = match first {
            _ if first.is_ascii_digit() => rest.find(|c| !in_name(c) && c != '.'),
            _ if in_name(first) => rest.find(|c| !in_name(c)),
            _ if in_operator(first) => rest.find(|c| !in_operator(c)),
            _ if rest.starts_with("::") => Some(2),
            _ => Some(first.len_utf8()),
        };
        let (word, after) = rest.split_at(length.unwrap_or(rest.len()));
        words.push(word);
        rest = after.trim_start();
    }
    words
}

#[cfg(test)]
mod tests {
    use super::Test::{Against, Other, Unknown};
    use super::*;

    #[test]
    fn a_bound_is_known_only_when_it_is_a_plain_number() {
        for (line, expected) in [
            ("    if n == 1:", &[Against(1.0)][..]),
            ("if 0.5 >= n { return n; }", &[Against(0.5)]),
            ("return 1 if n<2 else n * f(n - 1)", &[Against(2.0)]),
            ("n == 0 || odd(n - 1)", &[Against(0.0), Other]),
            ("if n == 2 * size:", &[Unknown]),
            ("if size - n == 0:", &[Unknown]),
            ("if n == -500:", &[Unknown]),
            ("while n < len(items):", &[Unknown]),
            ("return f(n - 1) if n else 0", &[Against(0.0)]),
            ("match n {", &[Other]),
            ("if (n > 0) f(n + 1);", &[Against(0.0)]),
            ("if (a) or n == 2:", &[Against(2.0)]),
            ("return switch (n) {", &[Other]),
            ("return n == 0", &[Against(0.0)]),
            ("return n * f(n - 1)  # if n == 0", &[]),
        ] {
            assert_eq!(tests(line, "n"), expected, "{line}");
        }
    }
}
