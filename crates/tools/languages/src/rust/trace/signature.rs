//! The text that goes around a function's body, which depends only on its signature.

use proc_macro2::Ident;
use quote::ToTokens;
use syn::{FnArg, Pat, ReceiverKind, ReturnType, Signature, Type, WherePredicate};

use super::variables::{Access, Variable, bindings};

/// The variables that the parameters bind, and which of them are functions.
pub fn parameters(sig: &Signature) -> Vec<Variable> {
    let of_input = |input: &FnArg| match input {
        FnArg::Receiver(receiver) => {
            let access = match &receiver.kind {
                ReceiverKind::Reference(.., Some(_)) => Access::Borrow,
                _ if receiver.mutability.is_some() => Access::Changeable,
                _ => Access::Fixed,
            };
            let is_reference = matches!(receiver.kind, ReceiverKind::Reference(..));
            vec![Variable { name: "self".into(), access, is_reference, is_function: false }]
        }
        FnArg::Typed(typed) => {
            let access = if has_word(&typed.ty, &["mut"]) { Access::Borrow } else { Access::Fixed };
            let is_reference =
                matches!((&*typed.pat, &*typed.ty), (Pat::Ident(_), Type::Reference(_)));
            let is_function = is_function(sig, &typed.ty);
            let variables = bindings(&typed.pat).into_iter().map(|it| Variable::of(it, access));
            variables.map(|it| Variable { is_reference, is_function, ..it }).collect()
        }
    };
    sig.inputs.iter().flat_map(of_input).collect()
}

/// What turns the parameter `_` at `place` into a variable, so that it can be moved.
pub fn wildcard_suffix(place: usize) -> String {
    format!("hanoi_{place}")
}

/// What goes before the body, and what goes after it.
pub fn wrapping(sig: &Signature) -> (String, String) {
    let (name, line) = (plain(&sig.ident), sig.ident.span().start().line);
    let arguments =
        parameters(sig).iter().map(Variable::as_argument).collect::<Vec<_>>().join(", ");
    let (annotation, result) = match &sig.output {
        ReturnType::Type(_, kind) if has_word(kind, &["impl"]) => {
            // A closure cannot name this type, and the compiler may not know it yet.
            (String::new(), "Some(::hanoi_tracer::Shown::Text(\"_\"))")
        }
        ReturnType::Type(_, kind) if !returns_nothing(sig) => {
            (format!("-> {}", kind.to_token_stream()), "Some(::hanoi_tracer::show!(hanoi_result))")
        }
        _ => ("-> ()".into(), "None"),
    };
    // Moving every parameter in keeps the order in which they are dropped.
    let moves: String = sig.inputs.iter().enumerate().map(moves).collect();
    // Without `move`, Rust 1.88 will not let a method return part of `&mut self`.
    let opening = format!(
        "let hanoi_frame = ::hanoi_tracer::frame(); \
         let hanoi_result = ::hanoi_tracer::run(move || {annotation} {{ {moves}\
         if ::hanoi_tracer::is_on() {{ ::hanoi_tracer::enter({name:?}, {line}, &[{arguments}]); }} "
    );
    let leave = format!("hanoi_frame.leave(::core::option::Option::{result})");
    (opening, format!("}}); if ::hanoi_tracer::is_on() {{ {leave}; }} hanoi_result "))
}

fn moves((place, input): (usize, &FnArg)) -> String {
    let FnArg::Typed(typed) = input else { return String::new() };
    if let Pat::Wild(_) = *typed.pat {
        return format!("let _{0} = _{0}; ", wildcard_suffix(place));
    }
    let moves = bindings(&typed.pat).into_iter().map(|variable| {
        format!("let {} {1} = {1}; ", variable.mutability.to_token_stream(), variable.ident)
    });
    moves.collect()
}

pub fn returns_nothing(sig: &Signature) -> bool {
    match &sig.output {
        ReturnType::Type(_, kind) => {
            matches!(&**kind, Type::Tuple(tuple) if tuple.elems.is_empty())
        }
        ReturnType::Default => true,
    }
}

/// Whether this is the method of `Debug`, `Display` or one of their kin.
pub fn is_fmt(sig: &Signature) -> bool {
    sig.ident == "fmt" && sig.receiver().is_some() && sig.inputs.len() == 2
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

/// Words inside strings count too, as in `println!("{total}")`.
pub fn has_word(syntax: &impl ToTokens, words: &[&str]) -> bool {
    let text = syntax.to_token_stream().to_string();
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| words.contains(&word))
}

pub fn plain(name: &Ident) -> String {
    name.to_string().trim_start_matches("r#").into()
}
