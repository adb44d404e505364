//! Reads an answer in the form that its question calls for. Handouts hold digests of these
//! readings, so the reading of a right answer must never change.

use serde::{Deserialize, Serialize};

use super::tokens::{self, is_bracket, is_number, is_word};

/// Words that may surround an answer without changing it, as in "6 frames in all".
const FILLER: &str = "the it is are there and then in all total solve move moves disk disks disc \
                      discs peg pegs call calls frame frames stack level levels deep depth step \
                      steps time times line lines prints returns";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// One number or several.
    Numbers,
    /// A disk and two pegs.
    Move,
    /// A number of disks and three pegs.
    Call,
    /// Any other pegs, such as one alone, or several moves.
    Pegs,
    /// Words or a formula.
    Text,
}

impl Form {
    /// The form of a right answer. Its pegs are capitals, unlike the letters of a formula.
    pub fn of(expect: &str) -> Form {
        let mut words = expect.split(|c: char| !c.is_alphabetic());
        let has_pegs = words.any(|word| !word.is_empty() && word.chars().all(char::is_uppercase));
        let forms = if has_pegs { &[Form::Move, Form::Call, Form::Pegs][..] } else { &[] };
        let fits = |form: &Form| form.readings("", expect).first().is_some_and(|it| it != "none");
        forms.iter().copied().chain([Form::Numbers]).find(fits).unwrap_or(Form::Text)
    }

    /// What `answer` could mean, likeliest first. There is nothing if it cannot be read.
    pub fn readings(self, label: &str, answer: &str) -> Vec<String> {
        let moves = |pegs| moves(answer, pegs).into_iter().collect();
        match self {
            Form::Numbers => numbers(label, answer),
            Form::Move => moves(Some(2)),
            Form::Call => moves(Some(3)),
            Form::Pegs => moves(None),
            Form::Text => text(answer),
        }
    }

    /// The parts of `answer` that could each be the answer itself, with the rest as its working.
    pub fn parts(self, answer: &str) -> impl Iterator<Item = &str> {
        let divides = move |c: char| match self {
            Form::Numbers => c.is_alphabetic() || "\n()[]{}:;=>→".contains(c),
            Form::Text => "\n:;".contains(c),
            _ => "\n()[]{}:;".contains(c),
        };
        answer.split(" (").flat_map(move |part| part.split(divides))
    }

    pub fn advice(self) -> &'static str {
        match self {
            Form::Numbers => "Give just the number, worked out, or the numbers in order: `7 8 9`.",
            Form::Move => "Give the disk, the peg it leaves and the peg it reaches: `4 A B`.",
            Form::Call => {
                "Give the value of each argument, and not its name: a number and three letters, in \
                 the order of the call, as in `9 A C B`."
            }
            Form::Pegs => "Give just the letters and any numbers, in the order that the task asks.",
            Form::Text => {
                "Words and symbols are compared as they stand, so write it as the task asks, as \
                 simply as you can."
            }
        }
    }
}

/// Whether `answer` holds anything but blanks and punctuation.
pub fn says_something(answer: &str) -> bool {
    !tokens::split(answer).is_empty()
}

fn is_filler(token: &str) -> bool {
    FILLER.split(' ').any(|filler| filler == token)
}

/// Working may stand on either side of an `=`. `1,023` may be one number, and `41` may be two.
fn numbers(label: &str, answer: &str) -> Vec<String> {
    let label = tokens::split(label);
    let is_unit = |token: &String| is_filler(token) || (token.len() > 3 && label.contains(token));
    let side = |tokens: &[String]| {
        let mut numbers = Vec::new();
        let mut tokens = tokens.iter();
        while let Some(token) = tokens.next() {
            match token.as_str() {
                _ if is_number(token) => numbers.push(token.clone()),
                "none" | "empty" | "nothing" => numbers.push("none".to_owned()),
                // After a number it would be a subtraction.
                "-" if numbers.is_empty() => {
                    numbers.push(format!("-{}", tokens.next().filter(|it| is_number(it))?));
                }
                _ if is_unit(token) || is_bracket(token) || token == "→" => {}
                _ => return None,
            }
        }
        (!numbers.is_empty()).then(|| numbers.join(" "))
    };
    let read = |answer: &str| {
        let tokens = tokens::in_figures(&tokens::split(answer));
        let mut sides = tokens.split(|token| token == "=").filter_map(side);
        sides.next().filter(|first| sides.all(|other| other == *first))
    };
    // "On" is no filler by itself, as "1 on 4" is not "4 on 1".
    let answer = answer.to_lowercase().replace("on the stack", "");
    let is_group = |after: &str| after.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let thousands = answer.split(',').skip(1).all(is_group).then(|| answer.replace(',', ""));
    let mut readings: Vec<_> = thousands.iter().chain([&answer]).flat_map(|it| read(it)).collect();
    if answer.bytes().all(|byte| byte.is_ascii_digit()) {
        readings.push(answer.chars().map(String::from).collect::<Vec<_>>().join(" "));
    }
    readings
}

/// One move or call with `pegs` pegs, or else any number of them, each led by its number.
fn moves(answer: &str, pegs: Option<usize>) -> Option<String> {
    let tokens = tokens::in_figures(&tokens::split(answer));
    let count = tokens.iter().filter(|token| is_number(token)).count();
    if pegs.is_some() && count != 1 {
        return None;
    }
    let mut seen = 0;
    let groups = tokens.chunk_by(|before, token| {
        seen += usize::from(is_number(before));
        seen == 0 || !is_number(token)
    });
    let read = |group: &[String]| {
        let letters = pegs_in_order(group).filter(|it| pegs.is_none_or(|pegs| it.len() == pegs))?;
        Some(group.iter().find(|token| is_number(token)).cloned().unwrap_or_default() + &letters)
    };
    groups.map(read).collect()
}

/// The pegs in the order `from`, `to`, `spare`. Those with no such word fill the places left.
fn pegs_in_order(tokens: &[String]) -> Option<String> {
    let mut pegs: Vec<(Option<usize>, char)> = Vec::new();
    let mut place = None;
    let mut tokens = tokens.iter().map(String::as_str).filter(|it| !is_filler(it)).peekable();
    while let Some(token) = tokens.next() {
        match token {
            "from" | "source" | "←" | "<" => place = Some(0),
            "to" | "target" | "onto" => place = Some(1),
            "spare" | "via" | "using" => place = Some(2),
            "as" if tokens.next_if_eq(&"spare").is_some() => pegs.last_mut()?.0 = Some(2),
            "→" | ">" | "-" | "=" | "with" | "goes" | "n" => {}
            _ if is_number(token) || is_bracket(token) => {}
            _ if token.chars().all(|letter| ('a'..='f').contains(&letter)) => {
                pegs.extend(token.chars().map(|letter| (place.take(), letter)));
            }
            _ => return None,
        }
    }
    if place.is_some() || pegs.is_empty() {
        return None;
    } else if let [(_, only)] = pegs[..] {
        return Some(only.to_string());
    }
    let mut places = vec![None; pegs.len()];
    for &(place, peg) in &pegs {
        if let Some(place) = place {
            *places.get_mut(place)? = Some(peg);
        }
    }
    // Two pegs in one place leave another place empty, and so no reading.
    let mut others = pegs.iter().filter(|(place, _)| place.is_none()).map(|&(_, peg)| peg);
    places.into_iter().map(|peg| peg.or_else(|| others.next())).collect()
}

/// As it stands, without filler, and without a start such as `T(n) =`.
fn text(answer: &str) -> Vec<String> {
    let tokens = tokens::split(answer);
    let bare: Vec<String> = tokens.iter().filter(|token| !is_filler(token)).cloned().collect();
    let last_side = bare.rsplit(|token| token == "=").next().unwrap_or_default();
    [&tokens, &bare, last_side].map(run_together).into()
}

/// Joins tokens, leaving out only the symbols that say nothing.
fn run_together(tokens: &[String]) -> String {
    let is_formula = tokens.iter().any(|it| !is_word(it) && !is_number(it) && !is_bracket(it));
    let is_prose = |token: &str| is_word(token) && token.chars().count() > 1;
    let mut joined = String::new();
    for (index, token) in tokens.iter().enumerate() {
        let before = tokens[..index].last().map_or("", String::as_str);
        let after = tokens.get(index + 1).map_or("", String::as_str);
        match token.as_str() {
            "-" if is_prose(before) && is_prose(after) => {}
            "!" if is_prose(before) => {}
            "*" if is_number(before) && (is_word(after) || after == "(") => {}
            _ if is_bracket(token) && !is_formula => {}
            _ if is_number(token) && joined.ends_with(|c: char| c.is_ascii_digit()) => {
                joined.extend([" ", token]);
            }
            _ => joined += token,
        }
    }
    joined
}
