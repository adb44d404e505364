//! Reads values as cases write them. An answer's results come back in the same spelling.

use anyhow::{Context, Result, bail, ensure};

use super::Value;

/// Python's own parser stops at 200.
const DEEPEST: usize = 150;

/// What is left of a text that is being read.
pub struct Reader<'a>(&'a str);

/// The one value that `text` is.
pub fn value(text: &str) -> Result<Value> {
    Reader::whole(text, |reader| reader.value(0))
}

impl<'a> Reader<'a> {
    /// What `read` makes of `text`, all of which it must use.
    pub fn whole<T>(text: &'a str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut reader = Reader(text);
        let result = read(&mut reader)?;
        ensure!(reader.is_done(), "{} does not belong where it is", reader.place());
        Ok(result)
    }

    pub fn is_done(&self) -> bool {
        self.0.trim_start().is_empty()
    }

    /// Passes over `symbol`, if it is next.
    pub fn take(&mut self, symbol: &str) -> bool {
        self.0.trim_start().strip_prefix(symbol).map(|rest| self.0 = rest).is_some()
    }

    pub fn expect(&mut self, symbol: &str) -> Result<()> {
        ensure!(self.take(symbol), "`{symbol}` is missing before {}", self.place());
        Ok(())
    }

    /// A name or a number.
    pub fn word(&mut self) -> Result<&'a str> {
        let text = self.0.trim_start();
        let end = text.find(|c: char| !c.is_alphanumeric() && !"_.+-".contains(c));
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        ensure!(!word.is_empty(), "something is missing before {}", self.place());
        self.0 = rest;
        Ok(word)
    }

    /// Items with commas between them, as far as the bracket `end`.
    pub fn items<T>(&mut self, end: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.take(end) {
            items.push(item(self)?);
            if !self.take(",") {
                self.expect(end)?;
                break;
            }
        }
        Ok(items)
    }

    /// `depth` is the number of brackets that are open already.
    pub fn value(&mut self, depth: usize) -> Result<Value> {
        ensure!(depth <= DEEPEST, "a value may have at most {DEEPEST} levels of brackets");
        let inner = |reader: &mut Self| reader.value(depth + 1);
        if self.take("[") {
            return Ok(Value::List(self.items("]", inner)?));
        } else if self.take("(") {
            return Ok(Value::Tuple(self.items(")", inner)?));
        } else if let Some(quote) = ["\"", "'"].into_iter().find(|quote| self.take(quote)) {
            return self.text(quote);
        } else if self.take("Move disk ") {
            return self.rest_of_move();
        }
        let word = self.word()?;
        if !self.take("(") {
            return plain(word);
        }
        let mut fields = self.items(")", inner)?;
        // A type says where a value is optional, and not every language has a word for it.
        let is_some = word == "Some" && fields.len() == 1;
        Ok(if is_some { fields.remove(0) } else { Value::Record(word.into(), fields) })
    }

    fn text(&mut self, quote: &str) -> Result<Value> {
        let mut text = String::new();
        let mut characters = self.0.chars();
        while !characters.as_str().starts_with(quote) {
            text.push(match characters.next().context("a quote is never closed")? {
                '\\' => match characters.next() {
                    Some('n') => '\n',
                    Some('r') => '\r',
                    Some('t') => '\t',
                    Some(c @ ('\\' | '"' | '\'')) => c,
                    _ => bail!("in a text, `\\` can only come before n, r, t, a quote or `\\`"),
                },
                c => c,
            });
        }
        self.0 = &characters.as_str()[quote.len()..];
        Ok(Value::Text(text))
    }

    fn rest_of_move(&mut self) -> Result<Value> {
        let disk = self.word()?.parse()?;
        self.expect("from")?;
        let from = self.word()?.parse()?;
        self.expect("to")?;
        Ok(Value::Move { disk, from, to: self.word()?.parse()? })
    }

    fn place(&self) -> String {
        if self.is_done() { "the end".into() } else { format!("`{}`", hanoi_text::excerpt(self.0)) }
    }
}

fn plain(word: &str) -> Result<Value> {
    let number = word.replace('_', "");
    let digits = number.strip_prefix('-').unwrap_or(&number);
    Ok(match word.as_bytes() {
        b"None" => Value::None,
        b"true" | b"True" => Value::Bool(true),
        b"false" | b"False" => Value::Bool(false),
        &[letter @ b'A'..=b'Z'] => Value::Peg(letter.into()),
        _ if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Value::Int(number.parse::<i128>().map_or(number, |small| small.to_string()))
        }
        _ => match number.parse() {
            Ok(fraction) => Value::Float(fraction),
            Err(_) => bail!("`{word}` is not a value; put text in double quotes"),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_written_as_it_is_read() {
        let text = r#"f([1, -2.5, 1e-7], (true, None), "a, \"]\\\n", B, Move disk 2 from A to C)"#;
        assert_eq!(value(text).unwrap().to_string(), text);
        let huge = "9".repeat(60);
        assert_eq!(value(&huge).unwrap(), Value::Int(huge));
    }

    #[test]
    fn other_spellings_give_the_same_value() {
        assert_eq!(
            value("[Some(007), 1_000,'a', True,]").unwrap().to_string(),
            r#"[7, 1000, "a", true]"#
        );
    }

    #[test]
    fn what_is_no_value_is_refused() {
        for text in ["", "[1", "[1 2]", "word", "\"open", "1 + 1", &"[".repeat(100_000)] {
            assert!(value(text).is_err(), "{text}");
        }
    }
}
