//! Splits a typed answer into words, numbers and symbols, with one spelling for each.

/// Marks that never change what an answer means.
const PUNCTUATION: &str = ",;:.?_'\"`‘’“”，。";
const SPELLINGS: [(&str, &str); 17] = [
    ("−", "-"),
    ("–", "-"),
    ("<->", "↔"),
    ("-->", "→"),
    ("->", "→"),
    ("=>", "→"),
    ("<--", "←"),
    ("<-", "←"),
    ("<=", "≤"),
    (">=", "≥"),
    ("!=", "≠"),
    ("**", "^"),
    ("×", "*"),
    ("·", "*"),
    ("ⁿ", "^n"),
    ("²", "^2"),
    ("³", "^3"),
];

pub fn split(answer: &str) -> Vec<String> {
    // Stars round the outside are Markdown's.
    let answer = answer.trim_matches(|c: char| c == '*' || c.is_whitespace()).to_lowercase();
    let answer = SPELLINGS.iter().fold(answer, |text, (other, ours)| text.replace(other, ours));
    let mut tokens = Vec::new();
    let mut rest = answer.as_str();
    while let Some(first) = rest.chars().next() {
        let token;
        (token, rest) = if first.is_ascii_digit() {
            number(rest)
        } else if first.is_alphabetic() {
            let (word, rest) = run(rest, char::is_alphabetic);
            (word.to_owned(), rest)
        } else {
            (first.to_string(), &rest[first.len_utf8()..])
        };
        if !first.is_whitespace() && !PUNCTUATION.contains(first) {
            tokens.push(token);
        }
    }
    tokens
}

pub fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(char::is_alphabetic)
}

pub fn is_bracket(token: &str) -> bool {
    "()[]{}".contains(token)
}

/// `tokens`, with the numbers from "zero" to "ninety-nine" in figures.
pub fn in_figures(tokens: &[String]) -> Vec<String> {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                         thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let small = |word: &str| SMALL.split(' ').position(|it| it == word);
    let tens = |word: &str| TENS.split(' ').position(|it| it == word).map(|at| 20 + 10 * at);
    let mut figures = Vec::new();
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        rest = after;
        let mut value = small(token).or_else(|| tens(token));
        if let Some(tens) = tens(token)
            && let [next, after @ ..] = after.strip_prefix(&["-".to_owned()]).unwrap_or(after)
            && let Some(units @ 1..=9) = small(next)
        {
            (value, rest) = (Some(tens + units), after);
        }
        figures.push(value.map_or_else(|| token.clone(), |value| value.to_string()));
    }
    figures
}

/// The number that starts `text`, which may be a Rust literal such as `0xff_u8`, and what follows.
fn number(text: &str) -> (String, &str) {
    let in_radix = |(prefix, radix)| {
        let (digits, rest) = run(text.strip_prefix(prefix)?, |c| c.is_digit(radix) || c == '_');
        Some((u128::from_str_radix(&digits.replace('_', ""), radix).ok()?.to_string(), rest))
    };
    let (mut number, mut rest) =
        [("0x", 16), ("0b", 2), ("", 10)].into_iter().find_map(in_radix).unwrap_or_else(|| {
            let (too_long, rest) = run(text, |c| c.is_ascii_digit());
            (too_long.to_owned(), rest)
        });
    if let Some(fraction) = rest.strip_prefix('.').filter(|it| is_number(it)) {
        let digits;
        (digits, rest) = run(fraction, |c| c.is_ascii_digit());
        number += format!(".{digits}").trim_end_matches(['0', '.']);
    }
    let widths = ["8", "16", "32", "64", "128", "size"];
    let untyped =
        widths.iter().find_map(|width| rest.strip_prefix(['u', 'i'])?.strip_prefix(width));
    (number, untyped.unwrap_or(rest))
}

/// The longest start of `text` whose characters all `belong`, and the rest.
fn run(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}
