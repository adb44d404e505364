//! The slips that beginners make in Java, whatever the exercise.

use hanoi_judge::{Fault, Slip, Symptoms};

/// The largest number whose square is an `int`.
const ROOT_OF_INT: i128 = 46_340;

pub fn slip(symptoms: &Symptoms) -> Option<Slip> {
    let words = words(symptoms.answer);
    let is_wrong = symptoms.fault == Fault::Different;
    let has_failed = is_wrong || [Fault::Stack, Fault::Panic].contains(&symptoms.fault);
    Some(if has_failed && passes_old_value(&words) {
        Slip::Seen(
            "`n--` or `n++` as an argument passes the old value, and changes the variable only \
             afterwards. Write `n - 1` or `n + 1`.",
        )
    } else if has_failed && compares_strings(&words) {
        Slip::Seen(
            "`==` and `!=` ask whether two strings are the very same object. To compare their \
             letters, write `a.equals(b)`.",
        )
    } else if is_wrong && has_overflowed(symptoms) {
        Slip::Suspected(
            "a number has overflowed. An `int` ends at 2,147,483,647, and wraps round with no \
             error. Use `long` for every variable and step on the way to the result, as in \
             `1L << n`.",
        )
    } else if is_wrong && words.contains(&"^") {
        Slip::Suspected(
            "`^` is not a power: it works on bits. For n squared, write `n * n`. For 2 to the power \
             n, write `1L << n`.",
        )
    } else {
        return None;
    })
}

/// Whether a method has `n--` as a whole argument of a call of itself.
fn passes_old_value(words: &[&str]) -> bool {
    let mut method = "";
    // The word before each bracket that is open.
    let mut open = Vec::new();
    words.windows(4).any(|four| {
        match four {
            [name, "(", ..] => open.push(*name),
            [_, ")", next, _] => {
                let name = open.pop().unwrap_or_default();
                if *next == "{" && !["if", "for", "while", "switch", "catch"].contains(&name) {
                    method = name;
                }
            }
            _ => {}
        }
        matches!(four, [_, "(" | ",", _, "--" | "++"]) && open.last() == Some(&method)
    })
}

fn compares_strings(words: &[&str]) -> bool {
    let is_string =
        |word: &str| word.starts_with('"') || words.windows(2).any(|two| two == ["String", word]);
    let is_made = |word: &&str| ["substring", "toString", "toLowerCase"].contains(word);
    let is_other = |word: &&str| ["charAt", "length", "indexOf", "compareTo"].contains(word);
    let is_text = |side: &[&str]| match side {
        [.., ")"] => side.iter().any(is_made) && !side.iter().any(is_other),
        [.., ".", _] => false,
        [.., word] => is_string(word),
        [] => false,
    };
    let ends = ["if", "while", "return", "&&", "||", "?", "=", ";", "{", "}"];
    words.split(|word| ends.contains(word)).any(|test| {
        let Some(at) = test.iter().position(|word| ["==", "!="].contains(word)) else {
            return false;
        };
        let right = test.get(at + 1).copied().unwrap_or_default();
        right != "null" && (is_text(&test[..at]) || right.starts_with('"'))
    })
}

fn has_overflowed(&Symptoms { input, right, given, .. }: &Symptoms) -> bool {
    let (Ok(right), Ok(given)) = (right.parse::<i128>(), given.parse::<i128>()) else {
        return false;
    };
    let numbers = input.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<i128>);
    let is_large = numbers.chain([right]).any(|number| number > ROOT_OF_INT);
    let is_past_int = i32::try_from(right).is_err() && i32::try_from(given).is_ok();
    let has_wrapped = given != right && right.wrapping_sub(given) % (1 << 32) == 0;
    has_wrapped || is_past_int || is_large && given < 0 && right >= 0
}

/// Names, numbers, strings and operators, without the comments.
fn words(source: &str) -> Vec<&str> {
    let in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut words = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let through =
            |end: &str, from: usize| rest[from..].find(end).map(|at| from + at + end.len());
        let length = match rest.get(..2) {
            Some("//") => through("\n", 2),
            Some("/*") => through("*/", 2),
            Some("==" | "!=" | "--" | "++" | "&&" | "||" | "<=" | ">=") => Some(2),
            _ if first == '"' || first == '\'' => through(&rest[..1], 1),
            _ if in_name(first) => rest.find(|c| !in_name(c)),
            _ => Some(first.len_utf8()),
        };
        let (word, after) = rest.split_at(length.unwrap_or(rest.len()));
        words.extend(Some(word).filter(|it| !it.starts_with("//") && !it.starts_with("/*")));
        rest = after.trim_start();
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_comparison_of_strings_is_blamed() {
        for (code, is_blamed) in [
            (r#"if (s == "") return true;"#, true),
            ("return s.substring(0, 1) == s.substring(n);", true),
            ("String t = reverse(s); return t != s;", true),
            ("String s; if (s == null || s.length() == 0) {}", false),
            ("String s; if (s.substring(1).charAt(0) == 'a') {}", false),
            (r#"// s == "a""#, false),
        ] {
            assert_eq!(compares_strings(&words(code)), is_blamed, "{code}");
        }
    }

    #[test]
    fn only_a_step_in_a_recursive_call_is_blamed() {
        for (body, is_blamed) in [
            ("if (n == 0) { return 0; } return sum(n--, a);", true),
            ("return sum(n, a++);", true),
            ("for (int i = 0; i < n; i++, a--) { list.get(a++); } return sum(--n, a);", false),
        ] {
            let code = format!("static int sum(int n, int a) {{ {body} }}");
            assert_eq!(passes_old_value(&words(&code)), is_blamed, "{body}");
        }
    }
}
