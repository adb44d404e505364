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
            start: label.map_or(open, |last| label_start(line, last)),
        })
    };
    (0..line.len()).filter(|&index| line[index].text == "[").filter_map(stack_at).collect()
}

/// A label that opens its line or a quotation may have two words: `Peg A` or `'Oak Pole'`.
fn label_start(line: &[Token], last: usize) -> usize {
    let is_one_name = |word: &Token| word.is_word() && !is_letter(word.text);
    match line[..last] {
        [word] if is_one_name(&word) => 0,
        [.., quote, word] if quote.is_one_of("'\"") && is_one_name(&word) => last - 1,
        _ => last,
    }
}

/// Whether a line is nothing but one stack and its label.
fn is_alone(line: &[Token], stack: &Stack) -> bool {
    stack.start == 0 && line[..stack.brackets.start].last().is_some_and(|mark| mark.is_one_of(":="))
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
    let has_labels = drawn.len() >= 3 && drawn.iter().all(|stack| stack.label.is_some());
    let (mut folded, mut done) = (Vec::new(), 0);
    for stack in drawn {
        let start =
            if has_labels || is_alone(&line, stack) { stack.start } else { stack.brackets.start };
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
