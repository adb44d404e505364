//! Finds the towers where a program prints each as a list in brackets: `A: [3, 2]`.

use std::collections::HashSet;
use std::ops::Range;

use crate::token::{Kind, Token, is_letter};

/// One peg's disks.
#[derive(Debug)]
pub struct Stack<'a> {
    pub label: Option<&'a str>,
    pub disks: Vec<u32>,
    /// Its tokens, from bracket to bracket.
    brackets: Range<usize>,
    /// Where it starts, if a label such as `A:` is counted in.
    start: usize,
}

/// A move can be a list in brackets too, but only a peg can be an empty one.
pub fn are_drawn(text: &str) -> bool {
    text.contains("[]") || text.contains("[ ]")
}

/// The lists of numbers in `line`.
pub fn stacks<'a>(line: &[Token<'a>]) -> Vec<Stack<'a>> {
    let stack_at = |open: usize| {
        let inside = line[open + 1..].iter();
        let inside = inside.take_while(|token| token.is_number() || token.is_one_of(",'\""));
        let close = open + 1 + inside.clone().count();
        line.get(close).filter(|token| token.text == "]")?;
        let before = line[..open].iter().rposition(|token| !token.is_one_of(":='\""));
        let label = before.filter(|&index| line[index].is_name());
        Some(Stack {
            label: label.map(|index| line[index].text),
            disks: inside.filter_map(|token| token.text.parse().ok()).collect(),
            brackets: open..close + 1,
            // A label that opens its line may have two words: `Peg A`.
            start: label.map_or(open, |last| {
                if last == 1 && line[0].is_word() && !is_letter(line[0].text) { 0 } else { last }
            }),
        })
    };
    (0..line.len()).filter(|&index| line[index].text == "[").filter_map(stack_at).collect()
}

/// Makes one token of each stack, so that a line keeps its shape as the towers change.
///
/// A line draws three pegs side by side, or ends with one. Other brackets may be part of a move.
pub fn fold(line: Vec<Token>) -> Vec<Token> {
    let all = stacks(&line);
    let gaps = |three: &&[Stack]| {
        three[2].brackets.start - three[0].brackets.end - three[1].brackets.len()
    };
    let closest = || all.windows(3).rev().filter(|three| are_towers(three)).min_by_key(gaps);
    let drawn = match &all[..] {
        [_, _, _, ..] if all.len().is_multiple_of(3) && all.chunks(3).all(are_towers) => &all[..],
        [_, _, _, ..] => closest().unwrap_or(&[]),
        [only]
            if only.brackets.start > 0 && are_towers(&all) && only.brackets.end == line.len() =>
        {
            &all[..]
        }
        _ => &[],
    };
    // A name before a single stack may be a destination, unless a mark makes it a label: `A: [3]`.
    let is_labelled = |stack: &Stack| {
        stack.label.is_some() && (drawn.len() > 1 || line[stack.brackets.start - 1].is_one_of(":="))
    };
    let has_labels = drawn.iter().all(is_labelled);
    let (mut folded, mut done) = (Vec::new(), 0);
    for stack in drawn {
        let start = if has_labels { stack.start } else { stack.brackets.start };
        folded.extend(&line[done..start]);
        folded.push(Token { kind: Kind::Stack, ..line[stack.brackets.start] });
        done = stack.brackets.end;
    }
    folded.extend(&line[done..]);
    folded
}

/// No disk is in two places.
fn are_towers(stacks: &[Stack]) -> bool {
    let mut seen = HashSet::new();
    stacks.iter().flat_map(|stack| &stack.disks).all(|disk| seen.insert(disk))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::token::tokens;

    fn folded(line: &str) -> String {
        fold(tokens(line).collect()).iter().map(|token| token.text).collect()
    }

    #[test]
    fn labels_go_with_their_stacks_but_a_destination_does_not() {
        assert_eq!(folded("A>C A:[3, 2] B:[] C:[1]"), "A>C[[[");
        assert_eq!(folded("A>C [3 2] [] [1]"), "A>C[[[");
    }

    #[test]
    fn a_move_keeps_its_brackets() {
        assert_eq!(folded("[1, 3]"), "[1,3]");
        assert_eq!(folded("[4] A>C [] [1] [2]"), "[4]A>C[[[");
    }
}
