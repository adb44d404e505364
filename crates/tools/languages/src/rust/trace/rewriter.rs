//! Walks a file, and decides what to insert where.
//!
//! Reading every variable at every line would not compile, because of moves and borrows. So a
//! variable is *lent* before a statement that may change it, and a *probe* reads it afterwards.

use std::mem;

use proc_macro2::Span;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, FnArg, Item, Pat, Signature, Stmt};

use super::signature::{self, has_word};
use super::touches::{self, Touches};
use super::variables::{Access, Scope, Variable, bindings};

/// A function with one of these words may read or change something that we do not follow.
const UNSEEN: [&str; 21] = [
    "stdin",
    "stderr",
    "eprint",
    "eprintln",
    "dbg",
    "fs",
    "File",
    "env",
    "process",
    "thread",
    "Instant",
    "SystemTime",
    "RandomState",
    "borrow_mut",
    "lock",
    "set",
    "replace",
    "fetch_add",
    "fetch_sub",
    "store",
    "send",
];

pub struct Insertion {
    pub byte: usize,
    pub line: usize,
    /// Characters before it on its line, in the original.
    pub column: usize,
    pub text: String,
    /// Whether it reads a variable, and so may have to be left out.
    pub is_probe: bool,
}

pub fn insertions(source: &str, file: &syn::File) -> Vec<Insertion> {
    let scope = Scope::of(&file.items);
    let words: Vec<&str> = source.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let words: Vec<&str> = words.into_iter().filter(|it| !["", "mut"].contains(it)).collect();
    let after = |keyword| words.windows(2).filter(move |two| two[0] == keyword).map(|two| two[1]);
    let is_unfollowed = |name: &&str| *name == name.to_uppercase() && scope.find(name).is_none();
    let unseen = after("static").filter(is_unfollowed).chain(UNSEEN).collect();
    let mut rewriter =
        Rewriter { unseen, functions: after("fn").collect(), scope, ..Rewriter::default() };
    for item in &file.items {
        match item {
            Item::Fn(main) if main.sig.ident == "main" => {
                rewriter.main(main, source.contains("spawn"))
            }
            _ => rewriter.visit_item(item),
        }
    }
    rewriter.insertions
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    /// The code may not call the tracer, as in a constant.
    #[default]
    Silent,
    /// A closure runs in the frame of whoever calls it, so it records no variables.
    Lines,
    Variables,
}

#[derive(Default)]
struct Rewriter<'a> {
    insertions: Vec<Insertion>,
    mode: Mode,
    scope: Scope,
    /// The slots that were lent where no probe could follow, such as at the end of a block.
    owed: Vec<usize>,
    unseen: Vec<&'a str>,
    /// The names of the file's own functions.
    functions: Vec<&'a str>,
}

/// The start or the end of a piece of source.
#[derive(Clone, Copy)]
enum At {
    Before(Span),
    After(Span),
}

impl Rewriter<'_> {
    fn insert(&mut self, at: At, text: impl Into<String>) {
        let (byte, place) = match at {
            At::Before(span) => (span.byte_range().start, span.start()),
            At::After(span) => (span.byte_range().end, span.end()),
        };
        let (line, column, text) = (place.line, place.column, text.into());
        self.insertions.push(Insertion { byte, line, column, text, is_probe: false });
    }

    fn probe(&mut self, at: At, slots: impl IntoIterator<Item = usize>) {
        let mut slots: Vec<usize> = slots.into_iter().collect();
        slots.sort_unstable();
        slots.dedup();
        for slot in slots {
            if let Some(text) = self.scope.probe(slot).filter(|_| self.mode == Mode::Variables) {
                self.insert(at, text);
                self.insertions.last_mut().into_iter().for_each(|it| it.is_probe = true);
            }
        }
    }

    /// Walks code that has `locals` and no others.
    fn apart(&mut self, mode: Mode, locals: Vec<Variable>, walk: impl FnOnce(&mut Self)) {
        let mode = mem::replace(&mut self.mode, mode);
        let (locals, owed) =
            (mem::replace(&mut self.scope.locals, locals), mem::take(&mut self.owed));
        walk(self);
        (self.mode, self.scope.locals, self.owed) = (mode, locals, owed);
    }

    /// `main` is the top level, as a Python script is, and so not a call.
    fn main(&mut self, main: &syn::ItemFn, has_threads: bool) {
        self.insert(At::Before(main.sig.ident.span()), "hanoi_");
        let start = start_of(&main.block);
        if has_threads {
            self.insert(start, "::hanoi_tracer::has_threads(); ");
        }
        self.apart(Mode::Variables, Vec::new(), |this| {
            this.probe(start, this.scope.static_slots());
            this.block(&main.block, signature::returns_nothing(&main.sig));
        });
        let new_main = " fn main() -> ::std::process::ExitCode { \
                        ::hanoi_tracer::main(|| ::std::process::Termination::report(hanoi_main())) }";
        self.insert(At::After(main.block.brace_token.span.close()), new_main);
    }

    fn function(&mut self, attributes: &[Attribute], sig: &Signature, body: &Block) {
        // None of these would mean the same inside a closure.
        let tracks_caller = attributes.iter().any(|it| it.path().is_ident("track_caller"));
        if sig.constness.is_some() || sig.asyncness.is_some() || tracks_caller {
            return self.apart(Mode::Silent, Vec::new(), |this| this.visit_block(body));
        }
        if signature::is_fmt(sig) {
            return self
                .insert(start_of(body), "let _hanoi_guard = ::hanoi_tracer::formatting(); ");
        }
        for (place, input) in sig.inputs.iter().enumerate() {
            if let FnArg::Typed(typed) = input
                && let Pat::Wild(wild) = &*typed.pat
            {
                self.insert(At::After(wild.span()), signature::wildcard_suffix(place));
            }
        }
        let (opening, closing) = signature::wrapping(sig);
        self.insert(start_of(body), opening);
        if has_word(body, &self.unseen) {
            self.insert(start_of(body), "::hanoi_tracer::unseen(); ");
        }
        self.apart(Mode::Variables, signature::parameters(sig), |this| {
            this.block(body, signature::returns_nothing(sig));
        });
        self.insert(At::Before(body.brace_token.span.close()), closing);
    }

    /// If the block `has_no_value`, something can follow even its last expression.
    fn block(&mut self, block: &Block, has_no_value: bool) {
        let outer = self.scope.locals.len();
        let owed = mem::take(&mut self.owed);
        for (place, statement) in block.stmts.iter().enumerate() {
            match statement {
                Stmt::Item(item) => self.visit_item(item),
                _ if self.mode == Mode::Silent => visit::visit_stmt(self, statement),
                _ => self.statement(statement, place + 1 == block.stmts.len(), has_no_value),
            }
        }
        self.end_scope(outer);
        self.owed.extend(owed);
    }

    fn end_scope(&mut self, outer: usize) {
        self.scope.locals.truncate(outer);
        self.owed.retain(|&slot| self.scope.get(slot).is_some());
    }

    fn statement(&mut self, statement: &Stmt, is_last: bool, has_no_value: bool) {
        let Some(first) = statement.to_token_stream().into_iter().next() else { return };
        let (start, end) = (first.span(), At::After(statement.span()));
        // Where a variable is used again, any borrow of it has ended.
        let is_used = |slot: &usize| {
            let is_compound = matches!(statement, Stmt::Expr(_, None)) && !is_last;
            !is_compound && self.scope.get(*slot).is_some_and(|it| has_word(statement, &[&it.name]))
        };
        let (used, earlier): (Vec<_>, Vec<_>) = self.owed.iter().copied().partition(is_used);
        self.probe(At::Before(start), used);
        self.owed.clear();
        self.step(start, Touches::of_statement(&self.scope, statement));
        let is_open = matches!(statement, Stmt::Expr(_, None))
            || matches!(statement, Stmt::Macro(call) if call.semi_token.is_none());
        let is_result = is_open && is_last;
        // A bare `;` after it would hide the error, if it has a value after all.
        let (opening, closing) = if is_result { ("let () = ", "; ") } else { ("", " ") };
        let can_be_followed = !is_result || has_no_value;
        if can_be_followed {
            self.insert(At::Before(start), opening);
        }
        visit::visit_stmt(self, statement);

        if let Stmt::Local(local) = statement {
            self.local(local, end);
        } else if can_be_followed {
            self.insert(end, closing);
            if let Some(function) =
                called(statement).filter(|it| self.functions.contains(&it.as_str()))
            {
                self.insert(end, format!("::hanoi_tracer::dropped({function:?}); "));
            }
            let owed = mem::take(&mut self.owed);
            self.probe(end, owed);
        }
        self.owed.extend(earlier);
    }

    fn local(&mut self, local: &syn::Local, end: At) {
        let value = local.init.as_ref().map(|init| &*init.expr);
        let new = self.bind(&local.pat, value);
        if value.is_none_or(|value| touches::access(&self.scope, value) != Access::Borrow) {
            self.probe(end, self.owed.clone());
            // If the value keeps a borrow after all, those probes are left out. Try again later.
            if !value.is_some_and(|value| has_word(value, &["mut"])) {
                self.owed.clear();
            }
        }
        self.probe(end, new.filter(|_| value.is_some()));
    }

    /// Marks the line, and lends what it may change.
    fn step(&mut self, span: Span, touches: Touches) {
        let (at, line) = (At::Before(span), span.start().line);
        if self.mode == Mode::Lines {
            return self.insert(at, format!("::hanoi_tracer::line({line}, !0); "));
        }
        self.insert(at, format!("::hanoi_tracer::line({line}, {}); ", self.scope.locals.len()));
        for slot in touches.passed {
            self.insert(at, format!("::hanoi_tracer::pass({slot}); "));
        }
        for slot in touches.lent {
            self.insert(at, format!("::hanoi_tracer::lend({slot}); "));
            self.owed.push(slot);
        }
    }

    /// Brings the variables of `pattern` into scope, and returns their slots.
    fn bind(&mut self, pattern: &Pat, value: Option<&Expr>) -> std::ops::Range<usize> {
        let access = value.map_or(Access::Changeable, |value| touches::access(&self.scope, value));
        let is_whole = matches!(pattern, Pat::Ident(_));
        let first = self.scope.locals.len();
        for binding in bindings(pattern) {
            let mut variable = Variable::of(binding, access);
            variable.is_reference |= is_whole && matches!(value, Some(Expr::Reference(_)));
            variable.is_function = matches!(value, Some(Expr::Closure(_)));
            self.scope.locals.push(variable);
        }
        first..self.scope.locals.len()
    }

    /// What a `head` has changed, if it can be read while the body that it chose runs.
    fn readable(&self, head: &Expr) -> Vec<usize> {
        let is_borrowed = touches::access(&self.scope, head) == Access::Borrow;
        if is_borrowed { Vec::new() } else { Touches::of(&self.scope, head).lent }
    }

    /// The body of an `if` or a `while`, with the variables that its condition binds.
    fn guarded(&mut self, condition: &Expr, body: &Block, has_no_value: bool) {
        self.visit_expr(condition);
        let (outer, mut slots) = (self.scope.locals.len(), self.readable(condition));
        for test in lets(condition) {
            slots.extend(self.bind(&test.pat, Some(&test.expr)));
        }
        self.probe(start_of(body), slots);
        self.block(body, has_no_value);
        self.end_scope(outer);
    }

    /// Gives a step of its own to an arm or an `else if`, which is not a statement.
    fn branch(&mut self, branch: &Expr, slots: Vec<usize>) {
        match branch {
            _ if self.mode == Mode::Silent => self.visit_expr(branch),
            Expr::Block(inner) => {
                self.probe(start_of(&inner.block), slots);
                self.visit_expr(branch);
            }
            _ => {
                let span = branch.span();
                self.insert(At::Before(span), "{ ");
                self.probe(At::Before(span), slots);
                self.step(span, Touches::of_result(&self.scope, branch));
                self.visit_expr(branch);
                self.insert(At::After(span), " }");
            }
        }
    }
}

impl Visit<'_> for Rewriter<'_> {
    fn visit_item(&mut self, item: &Item) {
        // The tracer allocates, so an allocator must not call it.
        let is_allocator = matches!(item, Item::Impl(block) if block.unsafety.is_some());
        if !is_allocator {
            self.apart(Mode::Silent, Vec::new(), |this| visit::visit_item(this, item));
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

    fn visit_expr_closure(&mut self, closure: &syn::ExprClosure) {
        let mode = if self.mode == Mode::Silent { Mode::Silent } else { Mode::Lines };
        self.apart(mode, Vec::new(), |this| this.visit_expr(&closure.body));
    }

    fn visit_block(&mut self, block: &Block) {
        self.block(block, false);
    }

    fn visit_expr_if(&mut self, choice: &syn::ExprIf) {
        self.guarded(&choice.cond, &choice.then_branch, choice.else_branch.is_none());
        if let Some((_, otherwise)) = &choice.else_branch {
            self.branch(otherwise, self.readable(&choice.cond));
        }
    }

    fn visit_expr_while(&mut self, repeat: &syn::ExprWhile) {
        self.guarded(&repeat.cond, &repeat.body, true);
    }

    fn visit_expr_loop(&mut self, repeat: &syn::ExprLoop) {
        self.block(&repeat.body, true);
    }

    fn visit_expr_for_loop(&mut self, each: &syn::ExprForLoop) {
        self.visit_expr(&each.expr);
        let slots = self.bind(&each.pat, Some(&each.expr));
        self.probe(start_of(&each.body), slots.clone());
        self.block(&each.body, true);
        self.end_scope(slots.start);
    }

    fn visit_expr_match(&mut self, choice: &syn::ExprMatch) {
        self.visit_expr(&choice.expr);
        let readable = self.readable(&choice.expr);
        for arm in &choice.arms {
            let slots = self.bind(&arm.pat, Some(&choice.expr));
            self.branch(&arm.body, slots.clone().chain(readable.iter().copied()).collect());
            self.end_scope(slots.start);
        }
    }
}

/// The function that a statement calls, if it does nothing else with the result.
fn called(statement: &Stmt) -> Option<String> {
    let name = match statement {
        Stmt::Expr(Expr::MethodCall(call), Some(_)) => &call.method,
        Stmt::Expr(Expr::Call(call), Some(_)) => match &*call.func {
            Expr::Path(path) => &path.path.segments.last()?.ident,
            _ => return None,
        },
        _ => return None,
    };
    Some(signature::plain(name))
}

/// The `let`s of a condition, which `&&` may join.
fn lets(condition: &Expr) -> Vec<&syn::ExprLet> {
    match condition {
        Expr::Let(test) => vec![test],
        Expr::Binary(both) => [lets(&both.left), lets(&both.right)].concat(),
        _ => Vec::new(),
    }
}

/// The first place in a block that can take a statement: inner attributes must stay before it.
fn start_of(block: &Block) -> At {
    At::Before(block.stmts.first().map_or(block.brace_token.span.close(), Spanned::span))
}
