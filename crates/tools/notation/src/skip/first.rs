//! Finds the first move, which may share its line with a prompt, or have a title like it above.

use crate::cues::{Cue, cue, size_in};
use crate::token::{Kind, Token, same, tokens};
use crate::wording::{Layout, Wording};

/// A title and a move lie within this many bytes of the start and the end of their line.
const NEAR: usize = 1000;

/// Where the first move starts. Any match before it is judged like any other text.
pub fn first_move(text: &str, wordings: &[Wording], names: &[String]) -> Option<usize> {
    let mut fallback = None;
    for token in tokens(text).filter(|token| token.kind != Kind::LineBreak) {
        for wording in wordings {
            let at = start_in(token, wording);
            let Some(found) = wording.read(text, at, names) else { continue };
            let before = text[..at].rsplit('\n').next().filter(|before| before.len() < NEAR);
            let leaves_title =
                wording.layout == Layout::Inline && text[at..found.end].contains('\n');
            if leaves_title || !starts_well(before.unwrap_or(""), wording, names) {
                continue;
            }
            if ends_well(text, before.unwrap_or(""), found.end, wording, names) {
                return Some(at);
            }
            if !wording.is_bare() || wording.is_periodic() {
                fallback.get_or_insert(at);
            }
        }
    }
    fallback
}

/// A prompt with no space after it joins the first word of the move.
fn start_in(token: Token, wording: &Wording) -> usize {
    let word = wording.words().next().filter(|_| wording.has_own_lead());
    token.at + word.and_then(|word| token.text.strip_suffix(word)).map_or(0, str::len)
}

/// Piped input echoes no line break, so a prompt runs into the first move. A title that leads up to
/// something like a move does so with a peg, a number, the word "from" or the size.
fn starts_well(before: &str, wording: &Wording, names: &[String]) -> bool {
    let before: Vec<Token> = tokens(before).collect();
    let Some(last) = before.last() else { return true };
    let is_prompt = match last.kind {
        Kind::Word => {
            let first = wording.literals().next().filter(|_| wording.parts[0].is_word());
            ![Some(last.text), first].into_iter().flatten().any(|word| cue(word) == Some(Cue::From))
                && !is_peg(last, names)
        }
        Kind::Number => !wording.is_bare(),
        _ => {
            let last_name = before.iter().rfind(|token| token.is_name());
            let ends_with_peg = last_name.is_some_and(|name| is_peg(name, names));
            !(last.text == "[" || last.text == "," && ends_with_peg || size_in(&before).is_some())
        }
    };
    is_prompt || wording.layout != Layout::StartsLine || wording.has_own_lead()
}

/// A match that does not end as the moves do is a title, unless it is plainly a move with a remark.
fn ends_well(text: &str, before: &str, end: usize, wording: &Wording, names: &[String]) -> bool {
    let after =
        tokens(&text[end..]).take_while(|token| token.kind != Kind::LineBreak && token.at < NEAR);
    let after: Vec<Token> = after.collect();
    if wording.layout == Layout::Inline {
        let has_another =
            after.iter().any(|token| wording.read(text, end + token.at, names).is_some());
        let rest = &text[wording.after_ending(text, end).unwrap_or(end)..];
        let rest = tokens(rest).take_while(|token| token.kind != Kind::LineBreak);
        return has_another || !tokens(before).chain(rest).any(|token| token.is_name());
    }
    let is_title = |token: &Token| token.is_number() || token.text == ":" || is_peg(token, names);
    wording.ends_well(text, end) || wording.has_own_lead() && !after.iter().any(is_title)
}

fn is_peg(token: &Token, names: &[String]) -> bool {
    names.iter().any(|name| same(name, token.text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::Pattern;

    #[test]
    fn a_prompt_is_told_from_a_title() {
        let Pattern(wording) = "{from} to {to}".parse().unwrap();
        let wordings =
            [Wording { layout: Layout::StartsLine, ending: Some(Vec::new()), ..wording }];
        for (above, is_prompt) in
            [("Size? ", true), ("Going from ", false), ("For 2 disks: ", false)]
        {
            let text = format!("{above}A to C\nA to B");
            let first = first_move(&text, &wordings, &["A", "B", "C"].map(String::from)).unwrap();
            assert_eq!(first == above.len(), is_prompt, "{text}");
        }
    }
}
