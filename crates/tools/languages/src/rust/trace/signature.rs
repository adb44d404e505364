//! The text that goes around a function's body, which depends only on its signature.

use proc_macro2::Ident;
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{FnArg, PatIdent, ReturnType, Signature, Type, WherePredicate};

/// What goes before the body, and what goes after it.
pub fn wrapping(sig: &Signature) -> (String, String) {
    let (name, line) = (plain(&sig.ident), sig.ident.span().start().line);
    let arguments = sig.inputs.iter().flat_map(|input| arguments(sig, input));
    let arguments = arguments.collect::<Vec<_>>().join(", ");
    let (annotation, result) = match &sig.output {
        ReturnType::Type(_, kind) if has_word(kind, &["impl"]) => {
            // A closure cannot name this type, and the compiler may not know it yet.
            (String::new(), format!("Some({})", text("_")))
        }
        ReturnType::Type(_, kind) if !is_unit(kind) => {
            (format!("-> {}", kind.to_token_stream()), format!("Some({})", show("hanoi_result")))
        }
        _ => ("-> ()".into(), "None".into()),
    };
    let enter = format!("::hanoi_tracer::enter({name:?}, {line}, &[{arguments}])");
    let leave = format!("hanoi_frame.leave(::core::option::Option::{result})");
    // Moving every parameter in keeps the order in which they are dropped.
    let moves = sig.inputs.iter().flat_map(variables).map(|variable| {
        format!("let {} {1} = {1}; ", variable.mutability.to_token_stream(), variable.ident)
    });
    // Without `move`, Rust 1.88 will not let a method return part of `&mut self`.
    let body = format!("::hanoi_tracer::run(move || {annotation} {{ {}", moves.collect::<String>());
    let opening = format!("let hanoi_frame = {enter}; let hanoi_result = {body}");
    (opening, format!("}}); {leave}; hanoi_result "))
}

/// Whether this is the method of `Debug`, `Display` or one of their kin.
pub fn is_fmt(sig: &Signature) -> bool {
    sig.ident == "fmt" && sig.receiver().is_some() && sig.inputs.len() == 2
}

/// A name and a value for each variable that `input` binds.
fn arguments(sig: &Signature, input: &FnArg) -> Vec<String> {
    let FnArg::Typed(typed) = input else { return vec![format!("(\"self\", {})", show("self"))] };
    let is_function = is_function(sig, &typed.ty);
    let pair = |PatIdent { ident, .. }: &PatIdent| {
        let value = if is_function { text("<function>") } else { show(&ident.to_string()) };
        format!("({:?}, {value})", plain(ident))
    };
    variables(input).into_iter().map(pair).collect()
}

fn is_function(sig: &Signature, kind: &Type) -> bool {
    const WORDS: [&str; 4] = ["fn", "Fn", "FnMut", "FnOnce"];
    let inline = sig.generics.type_params().filter(|it| has_word(&it.bounds, &WORDS));
    let clauses = sig.generics.where_clause.iter().flat_map(|clause| &clause.predicates);
    let in_clauses = clauses.filter_map(|predicate| match predicate {
        WherePredicate::Type(it) if has_word(&it.bounds, &WORDS) => Some(&it.bounded_ty),
        _ => None,
    });
    let mut names = (inline.map(|it| it.ident.to_string()))
        .chain(in_clauses.map(|it| it.to_token_stream().to_string()));
    has_word(kind, &WORDS) || names.any(|name| has_word(kind, &[&name]))
}

fn has_word(syntax: &impl ToTokens, words: &[&str]) -> bool {
    let text = syntax.to_token_stream().to_string();
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| words.contains(&word))
}

fn is_unit(kind: &Type) -> bool {
    matches!(kind, Type::Tuple(tuple) if tuple.elems.is_empty())
}

fn show(variable: &str) -> String {
    format!("::hanoi_tracer::show!({variable})")
}

fn text(text: &str) -> String {
    format!("::hanoi_tracer::Shown::Text({text:?})")
}

fn plain(name: &Ident) -> String {
    name.to_string().trim_start_matches("r#").into()
}

/// The variables that a parameter binds, but for `self`.
fn variables(input: &FnArg) -> Vec<&PatIdent> {
    let mut variables = Variables(Vec::new());
    variables.visit_fn_arg(input);
    variables.0
}

struct Variables<'a>(Vec<&'a PatIdent>);

impl<'a> Visit<'a> for Variables<'a> {
    fn visit_pat_ident(&mut self, pattern: &'a PatIdent) {
        self.0.push(pattern);
        visit::visit_pat_ident(self, pattern);
    }
}
