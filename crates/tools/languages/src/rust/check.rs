//! Writes the code that calls an answer, from the exercise's signature and its starter's types.

use hanoi_judge::{Exercise, Gives, Signature, Type, Usage};
use quote::ToTokens;
use syn::{Fields, Item, Visibility};

use super::syntax;

/// The root of an exercise's program, round `check`.
pub fn root(exercise: &Exercise, check: &str, stack_kb: usize) -> String {
    let answer = exercise.answer_path();
    let example = exercise.practice_inputs().nth(exercise.example()).unwrap_or_default();
    format!(
        r#"//! Runs your answer. `hanoi` uses its own copy of this file.

// A starter has parameters that it does not use yet.
#![allow(unused)]
// This file is generated, in forms that suit any type.
#![allow(clippy::explicit_auto_deref, clippy::init_numbered_fields)]

#[macro_use]
extern crate kit;

#[path = "../{answer}"]
mod answer;

{check}
fn main() {{
    kit::run(check, {example:?}, {stack_kb});
}}
"#
    )
}

/// The lecturer's check, or else one of ours. The compiler works out the type of each argument.
pub fn source(exercise: &Exercise) -> String {
    let Some((last, others)) = exercise.signatures.split_last() else {
        return exercise.check.clone();
    };
    let mut source = "fn check(case: &mut kit::Case) {\n".to_owned();
    for signature in others {
        let name = &signature.function;
        source += &format!("    if case.function() == {name:?} {{\n");
        source += &(call(signature, "        ") + "        return;\n    }\n");
    }
    source += &(call(last, "    ") + "}\n");
    if exercise.signatures.iter().any(has_tree) {
        source +=
            &syntax::read(&exercise.starter, |file| own_types(exercise, file)).unwrap_or_default();
    }
    source
}

fn has_tree(signature: &Signature) -> bool {
    let result = match &signature.gives {
        Gives::Returns(kind) | Gives::Visits(kind) => Some(kind),
        Gives::Nothing => None,
    };
    signature.parameters.iter().map(|it| &it.kind).chain(result).any(|it| it.holds(&Type::Tree))
}

fn call(signature: &Signature, indent: &str) -> String {
    let mut lines = vec![format!("let values = case.values({});", signature.parameters.len())];
    let mut arguments = Vec::new();
    for (at, parameter) in signature.parameters.iter().enumerate() {
        // Rust's own types see to it that an argument is kept.
        if parameter.usage == Usage::Changed {
            lines.push(format!("let mut changed_{at}: Box<_> = values[{at}].read();"));
            arguments.push(format!("&mut *changed_{at}"));
        } else {
            arguments.push(format!("values[{at}].read()"));
        }
    }
    if let Gives::Visits(_) = signature.gives {
        arguments.push("&mut |item| kit::values::give(&item)".into());
    }
    let call = format!("answer::{}({})", signature.function, arguments.join(", "));
    lines.push(match signature.gives {
        Gives::Returns(_) => format!("kit::values::give(&{call});"),
        _ => format!("{call};"),
    });
    let changed = signature.with(Usage::Changed);
    lines.extend(changed.map(|(at, _)| format!("kit::values::give(&changed_{at});")));
    lines.iter().map(|line| format!("{indent}{line}\n")).collect()
}

/// One way to build a value of one of the starter's types.
struct Shape<'a> {
    /// As Rust names it, and as a case does.
    path: String,
    name: String,
    fields: &'a Fields,
    /// A variant that the cases never name is written as its one field, or as `None`.
    is_bare: bool,
}

/// Teaches the kit to read and to give each public type in the starter.
fn own_types(exercise: &Exercise, starter: &syn::File) -> String {
    let is_named =
        |name: &str| exercise.practice_texts().any(|text| text.contains(&format!("{name}(")));
    let teach = |item: &Item| match item {
        Item::Struct(it) if matches!(it.vis, Visibility::Public(_)) => {
            let (path, name) = ("Self".into(), it.ident.to_string());
            teach(&it.ident, &[Shape { path, name, fields: &it.fields, is_bare: false }])
        }
        Item::Enum(it) if matches!(it.vis, Visibility::Public(_)) => {
            let shapes = it.variants.iter().map(|variant| {
                let name = variant.ident.to_string();
                let is_bare = variant.fields.len() <= 1 && !is_named(&name);
                Shape { path: format!("Self::{name}"), name, fields: &variant.fields, is_bare }
            });
            teach(&it.ident, &shapes.collect::<Vec<_>>())
        }
        _ => String::new(),
    };
    starter.items.iter().map(teach).collect()
}

fn teach(name: &syn::Ident, shapes: &[Shape]) -> String {
    let (mut named, mut bare, mut writes) = (String::new(), Vec::new(), String::new());
    for Shape { path, name, fields, is_bare } in shapes {
        let each = |value: &dyn Fn(usize) -> String| {
            let members = fields.members().map(|member| member.to_token_stream()).zip(0..);
            let members: Vec<_> = members.map(|(it, at)| format!("{it}: {}", value(at))).collect();
            format!("{path} {{ {} }}", members.join(", "))
        };
        let parts: Vec<String> = (0..fields.len()).map(|at| format!("field_{at}")).collect();
        named +=
            &format!("            {name:?} => {},\n", each(&|at| format!("value.field({at})")));
        let write = match (is_bare, &parts[..]) {
            (true, []) => "out.push_str(\"None\")".to_owned(),
            (true, _) => "field_0.write(out)".to_owned(),
            _ => format!("kit::values::write_record({name:?}, &[{}], out)", parts.join(", ")),
        };
        writes += &format!("            {} => {write},\n", each(&|at| parts[at].clone()));
        if *is_bare {
            let pattern = match fields.to_token_stream().to_string() {
                _ if fields.is_empty() => "\"None\"",
                kinds if kinds.contains("Vec") => "\"[\"",
                _ => "_",
            };
            bare.push(format!("            {pattern} => {},\n", each(&|_| "value.read()".into())));
        }
    }
    bare.sort(); // A quote comes before `_`.
    let reads = named + &bare.concat();
    format!(
        "
impl kit::values::Argument for answer::{name} {{
    fn read(value: &kit::values::Value) -> Self {{
        match value.name() {{
{reads}            _ => value.refuse(),
        }}
    }}
}}

impl kit::values::Given for answer::{name} {{
    fn write(&self, out: &mut String) {{
        match self {{
{writes}        }}
    }}
}}
"
    )
}
