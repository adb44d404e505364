//! Rewrites Rust source so that it reports its calls and its lines to the tracer.
//!
//! Text is only inserted, and never a newline, so every line keeps its number.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, Signature, Stmt};

use super::signature;

/// syn recurses as deeply as the source nests, at some kilobytes a level.
const STACK: usize = 256 << 20;
const MAX_NESTING: usize = 4000;

pub struct Instrumented {
    pub source: String,
    /// In the order of the source.
    insertions: Vec<Insertion>,
}

struct Insertion {
    byte: usize,
    line: usize,
    /// Characters before it on its line, in the original.
    column: usize,
    text: String,
}

/// The source may be a whole program or one module.
///
/// # Errors
/// The reason, if the source cannot be parsed.
pub fn instrument(source: &str) -> Result<Instrumented, String> {
    let source = source.trim_start_matches('\u{feff}');
    std::thread::scope(|scope| {
        let parser = std::thread::Builder::new().stack_size(STACK);
        let parser = parser.spawn_scoped(scope, || rewrite(source)).map_err(|e| e.to_string())?;
        parser.join().map_err(|_| "its source could not be parsed")?
    })
}

fn rewrite(source: &str) -> Result<Instrumented, String> {
    if source.parse().is_ok_and(|tokens| is_too_nested(tokens, 0)) {
        return Err("it has a very long or very deep expression".into());
    }
    let file = syn::parse_file(source).map_err(|error| {
        format!("line {} was not understood ({error})", error.span().start().line)
    })?;
    let mut rewriter = Rewriter { has_threads: source.contains("spawn"), ..Rewriter::default() };
    for item in &file.items {
        match item {
            syn::Item::Fn(function) if function.sig.ident == "main" => rewriter.main(function),
            _ => rewriter.visit_item(item),
        }
    }
    // The sort is stable, and the walk met insertions at one place in the order that they need.
    let mut insertions = rewriter.insertions;
    insertions.sort_by_key(|insertion| insertion.byte);

    let skipped = file.shebang.map_or(0, |line| line.len());
    let (mut rewritten, mut copied) = (String::new(), 0);
    for Insertion { byte, text, .. } in &insertions {
        rewritten += &source[copied..skipped + byte];
        rewritten += text;
        copied = skipped + byte;
    }
    rewritten += &source[copied..];
    Ok(Instrumented { source: rewritten, insertions })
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

impl Instrumented {
    /// Corrects each `FILE:LINE:COLUMN`, which a panic or `dbg!` gave for the rewritten text.
    pub fn restore_columns(&self, stderr: &str, file: &str) -> String {
        let prefix = format!("{file}:");
        let mut parts = stderr.split(&prefix);
        let first = parts.next().unwrap_or_default().to_string();
        let restore = |part: &str| {
            let (line, rest) = part.split_once(':')?;
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let column = rest[..rest.len() - after.len()].parse().ok()?;
            Some(format!("{line}:{}{after}", self.original_column(line.parse().ok()?, column)))
        };
        parts.fold(first, |text, part| text + &prefix + &restore(part).unwrap_or(part.into()))
    }

    fn original_column(&self, line: usize, mut column: usize) -> usize {
        let first = self.insertions.partition_point(|insertion| insertion.line < line);
        for insertion in self.insertions[first..].iter().take_while(|it| it.line == line) {
            let length = insertion.text.chars().count();
            if insertion.column + length < column {
                column -= length;
            }
        }
        column
    }
}

#[derive(Default)]
struct Rewriter {
    insertions: Vec<Insertion>,
    has_threads: bool,
    /// Whether the code being walked may call the tracer. A constant may not.
    live: bool,
}

impl Rewriter {
    fn before(&mut self, span: Span, text: String) {
        let (byte, place) = (span.byte_range().start, span.start());
        self.insertions.push(Insertion { byte, line: place.line, column: place.column, text });
    }

    fn after(&mut self, span: Span, text: String) {
        let (byte, place) = (span.byte_range().end, span.end());
        self.insertions.push(Insertion { byte, line: place.line, column: place.column, text });
    }

    fn with_live(&mut self, live: bool, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.live, live);
        walk(self);
        self.live = outer;
    }

    /// `main` is the top level, as a Python script is, and so not a call.
    fn main(&mut self, function: &syn::ItemFn) {
        if self.has_threads {
            self.before(start_of(&function.block), "::hanoi_tracer::has_threads(); ".into());
        }
        self.with_live(true, |this| this.visit_block(&function.block));
    }

    fn function(&mut self, attributes: &[Attribute], sig: &Signature, body: &Block) {
        // None of these would mean the same inside a closure.
        let tracks_caller = attributes.iter().any(|it| it.path().is_ident("track_caller"));
        if sig.constness.is_some() || sig.asyncness.is_some() || tracks_caller {
            return self.with_live(false, |this| this.visit_block(body));
        }
        if signature::is_fmt(sig) {
            let guard = "let _hanoi_guard = ::hanoi_tracer::formatting(); ";
            return self.before(start_of(body), guard.into());
        }
        let (opening, closing) = signature::wrapping(sig);
        self.before(start_of(body), opening);
        self.with_live(true, |this| this.visit_block(body));
        self.before(body.brace_token.span.close(), closing);
    }

    /// Gives a step of its own to an arm or an `else if`, which is not a statement.
    fn branch(&mut self, branch: &Expr) {
        if !self.live || matches!(branch, Expr::Block(_)) {
            return self.visit_expr(branch);
        }
        let span = branch.span();
        self.before(span, format!("{{ {}", mark(span)));
        self.visit_expr(branch);
        self.after(span, " }".into());
    }
}

impl Visit<'_> for Rewriter {
    fn visit_item(&mut self, item: &syn::Item) {
        // The tracer allocates, so an allocator must not call it.
        let is_allocator = matches!(item, syn::Item::Impl(block) if block.unsafety.is_some());
        if !is_allocator {
            self.with_live(false, |this| visit::visit_item(this, item));
        }
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.attrs, &function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.attrs, &function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        if let Some(body) = &function.default {
            self.function(&function.attrs, &function.sig, body);
        }
    }

    fn visit_expr_const(&mut self, _: &syn::ExprConst) {}

    fn visit_stmt(&mut self, statement: &Stmt) {
        if self.live && !matches!(statement, Stmt::Item(_)) {
            let first = statement.to_token_stream().into_iter().next();
            first.into_iter().for_each(|token| self.before(token.span(), mark(token.span())));
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.branch(&arm.body);
    }

    fn visit_expr_if(&mut self, choice: &syn::ExprIf) {
        self.visit_expr(&choice.cond);
        self.visit_block(&choice.then_branch);
        if let Some((_, otherwise)) = &choice.else_branch {
            self.branch(otherwise);
        }
    }
}

fn mark(span: Span) -> String {
    format!("::hanoi_tracer::line({}); ", span.start().line)
}

/// The first place in a block that can take a statement: inner attributes must stay before it.
fn start_of(block: &Block) -> Span {
    block.stmts.first().map_or(block.brace_token.span.close(), Spanned::span)
}
