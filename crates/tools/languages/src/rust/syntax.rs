//! Reads a stranger's Rust, however deeply it nests, and inserts text in it.

use std::thread;

use proc_macro2::{TokenStream, TokenTree};

/// syn recurses as deeply as the source nests, at some kilobytes a level.
const STACK: usize = 256 << 20;
const MAX_NESTING: usize = 4000;

/// What `read` makes of the syntax tree of `source`, or why there is none.
pub fn read<T: Send>(source: &str, read: impl FnOnce(&syn::File) -> T + Send) -> Result<T, String> {
    let parse = || {
        if source.parse().is_ok_and(|tokens| is_too_nested(tokens, 0)) {
            return Err("it has a very long or very deep expression".into());
        }
        let file = syn::parse_file(source).map_err(|error| {
            format!("line {} was not understood ({error})", error.span().start().line)
        })?;
        Ok(read(&file))
    };
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, parse);
        parser
            .map_err(|error| error.to_string())?
            .join()
            .map_err(|_| "its source could not be parsed")?
    })
}

/// Each token since the last `;` or `,` could open a level, as in `!!!x` or `a + b + c`.
fn is_too_nested(tokens: TokenStream, outside: usize) -> bool {
    let mut nesting = outside;
    tokens.into_iter().any(|token| {
        nesting = match &token {
            TokenTree::Punct(mark) if ";,".contains(mark.as_char()) => outside,
            _ => nesting + 1,
        };
        nesting > MAX_NESTING
            || matches!(token, TokenTree::Group(group) if is_too_nested(group.stream(), nesting))
    })
}

/// `source`, whose tree is `file`, with each text at its byte. They come in the order of the bytes.
pub fn insert<'a>(
    source: &str,
    file: &syn::File,
    insertions: impl IntoIterator<Item = (usize, &'a str)>,
) -> String {
    let skipped = file.shebang.as_ref().map_or(0, String::len);
    let (mut rewritten, mut copied) = (String::new(), 0);
    for (byte, text) in insertions {
        rewritten += &source[copied..skipped + byte];
        rewritten += text;
        copied = skipped + byte;
    }
    rewritten + &source[copied..]
}
