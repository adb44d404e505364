//! Whether a word or a mark means, where it stands, what it usually does.

use super::words::{Cue, cue, is_link};
use crate::pegs::is_role;
use crate::token::{Token, is_capital};

/// The cue of each token in a line.
pub fn cues(line: &[Token]) -> Vec<Option<Cue>> {
    let in_context = |index: usize| {
        let (before, word, after) = (&line[..index], line[index].text, &line[index + 1..]);
        let usual = cue(word);
        let means_it = match usual {
            None => false,
            Some(Cue::To) if before.last().is_some_and(|it| it.text.ends_with("was")) => {
                return Some(Cue::From);
            }
            // Without a shaft, `<` is a comparison or a bracket.
            _ if word == "<" => after.first().is_some_and(is_shaft),
            _ if word == ">" => !ends_prompt(line, index),
            _ => !is_role(word) || is_label(word, after),
        };
        usual.filter(|_| means_it)
    };
    (0..line.len()).map(in_context).collect()
}

fn is_shaft(token: &Token) -> bool {
    token.text.starts_with(['-', '='])
}

/// A peg may be called `source`, so such a word is a cue only if it labels what comes `after` it.
fn is_label(role: &str, after: &[Token]) -> bool {
    let mut after = after.iter().filter(|token| !token.is_one_of("\"'<"));
    match (after.next(), after.next()) {
        (Some(mark), Some(value)) if mark.is_one_of(":=") => value.is_name(),
        (Some(next), _) if role == "via" => next.is_name() && !is_link(cue(next.text)),
        (next, _) => next.is_some_and(|next| is_capital(next.text)),
    }
}

/// Whether the `>` at `index` is that of `C:\work> ` or `irb(main):1:0> `, and not of `1> 3`.
fn ends_prompt(line: &[Token], index: usize) -> bool {
    let [.., before, last, mark] = line[..=index] else { return false };
    let is_one_peg = last.text.len() == 1 && last.is_name() && before.end() < last.at;
    (last.is_name() || last.text == ")")
        && !is_one_peg
        && last.end() == mark.at
        && line.get(index + 1).is_none_or(|next| next.at > mark.end())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::token::tokens;

    #[test]
    fn a_word_or_a_mark_may_lose_its_meaning() {
        for (text, expected) in [
            ("source: A", &[Cue::From][..]),
            ("source > target", &[Cue::Arrow]),
            ("C:\\work> dir", &[]),
            ("1 < 2, A <- C", &[Cue::BackArrow]),
        ] {
            let found = cues(&tokens(text).collect::<Vec<_>>());
            assert_eq!(found.into_iter().flatten().collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
