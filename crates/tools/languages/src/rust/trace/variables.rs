//! The variables that are in scope, and the text that records each one.

use syn::visit::{self, Visit};
use syn::{Expr, Item, Pat, PatIdent, StaticMutability};

use super::signature::has_word;

/// The first slot of the statics, as in the tracer.
const STATICS: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Fixed,
    /// It is `mut`, or it may be a mutable borrow.
    Changeable,
    /// It is a mutable borrow, or has one in it.
    Borrow,
}

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub access: Access,
    /// Whether its type is known to begin with `&`.
    pub is_reference: bool,
    pub is_function: bool,
}

impl Variable {
    /// `access` is what the value allows, whatever the pattern says.
    pub fn of(pattern: &PatIdent, access: Access) -> Variable {
        let own = match (pattern.by_ref, pattern.mutability) {
            (Some(_), Some(_)) => Access::Borrow,
            (None, Some(_)) => Access::Changeable,
            _ => Access::Fixed,
        };
        let (name, is_reference) = (pattern.ident.to_string(), pattern.by_ref.is_some());
        Variable { name, access: access.max(own), is_reference, is_function: false }
    }

    /// What the tracer's `enter` takes for it.
    pub fn as_argument(&self) -> String {
        let (name, label, can_change) = (&self.name, self.label(), self.access != Access::Fixed);
        let option = "::core::option::Option";
        if self.is_function {
            return format!(
                "({label:?}, {option}::None, ::hanoi_tracer::Shown::Text(\"<function>\"))"
            );
        }
        let place = format!("::hanoi_tracer::place(&{name}, &{}, {can_change})", self.target());
        format!("({label:?}, {option}::Some({place}), ::hanoi_tracer::show!({name}))")
    }

    fn label(&self) -> &str {
        self.name.trim_start_matches("r#")
    }

    fn target(&self) -> String {
        format!("{}{}", if self.is_reference { "*" } else { "" }, self.name)
    }
}

/// A variable's slot is its place in one of these lists.
#[derive(Default)]
pub struct Scope {
    pub locals: Vec<Variable>,
    statics: Vec<Variable>,
}

impl Scope {
    /// With the statics among `items` that can change.
    pub fn of(items: &[Item]) -> Scope {
        let changeable = items.iter().filter_map(|item| {
            let Item::Static(item) = item else { return None };
            let is_mut = matches!(item.mutability, StaticMutability::Mut(_));
            let is_atomic =
                quote::ToTokens::to_token_stream(&item.ty).to_string().contains("Atomic");
            (is_mut || is_atomic && !has_word(&item.ty, &["LazyLock", "OnceLock"])).then(|| {
                Variable {
                    name: item.ident.to_string(),
                    access: Access::Changeable,
                    is_reference: false,
                    is_function: false,
                }
            })
        });
        Scope { locals: Vec::new(), statics: changeable.collect() }
    }

    pub fn static_slots(&self) -> impl Iterator<Item = usize> + use<> {
        STATICS..STATICS + self.statics.len()
    }

    /// The slot and the variable that `name` means here.
    pub fn find(&self, name: &str) -> Option<(usize, &Variable)> {
        let locals = self.locals.iter().enumerate().rev();
        let mut all = locals.chain(self.static_slots().zip(&self.statics));
        all.find(|(_, variable)| variable.name == name)
    }

    pub fn get(&self, slot: usize) -> Option<&Variable> {
        slot.checked_sub(STATICS).map_or(self.locals.get(slot), |place| self.statics.get(place))
    }

    /// The statement that records a variable, if its name still means it.
    pub fn probe(&self, slot: usize) -> Option<String> {
        let variable = self.get(slot).filter(|variable| !variable.is_function)?;
        self.find(&variable.name).filter(|found| found.0 == slot)?;
        let (name, label, target) = (&variable.name, variable.label(), variable.target());
        let can_change = variable.access != Access::Fixed;
        Some(if slot < STATICS {
            format!("::hanoi_tracer::see!({slot}, {label:?}, {name}, {target}, {can_change}); ")
        } else {
            let it = format!("*&raw const {name}");
            format!("unsafe {{ ::hanoi_tracer::see!({slot}, {label:?}, {it}, {it}, true) }} ")
        })
    }
}

/// The variables that a pattern binds. A name with a capital is a constant, such as `None`.
pub fn bindings(pattern: &Pat) -> Vec<&PatIdent> {
    let mut bindings = Bindings(Vec::new());
    bindings.visit_pat(pattern);
    bindings.0
}

struct Bindings<'a>(Vec<&'a PatIdent>);

impl<'a> Visit<'a> for Bindings<'a> {
    fn visit_pat_ident(&mut self, pattern: &'a PatIdent) {
        let is_constant = pattern.ident.to_string().starts_with(char::is_uppercase);
        if !is_constant && self.0.iter().all(|other| other.ident != pattern.ident) {
            self.0.push(pattern);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_expr(&mut self, _: &'a Expr) {}
}
