//! Which variables a statement may change, as far as its words tell.
//!
//! It is safe to name too many. A probe compiles only where no mutable borrow of its variable is
//! alive, so what it saw stays true until another statement names the variable.

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Macro, Stmt, Token};

use super::signature::has_word;
use super::variables::{Access, Scope, bindings};

/// Common methods that only look, or take their receiver away.
const READERS: [&str; 29] = [
    "abs",
    "as_deref",
    "as_ref",
    "as_slice",
    "as_str",
    "chars",
    "clone",
    "concat",
    "contains",
    "contains_key",
    "first",
    "get",
    "is_empty",
    "is_none",
    "is_some",
    "iter",
    "join",
    "keys",
    "len",
    "load",
    "max",
    "min",
    "pow",
    "split_at",
    "split_first",
    "to_owned",
    "to_string",
    "to_vec",
    "values",
];
/// Macros that only look at their arguments.
const READING_MACROS: [&str; 11] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "eprint",
    "eprintln",
    "format",
    "matches",
    "panic",
    "print",
    "println",
    "vec",
];

/// Slots of variables.
#[derive(Default)]
pub struct Touches {
    /// These may be changed.
    pub lent: Vec<usize>,
    /// These are handed on by value, which is a move or a copy.
    pub passed: Vec<usize>,
}

impl Touches {
    /// Without the blocks and the arms inside the statement, which are steps of their own.
    pub fn of_statement(scope: &Scope, statement: &Stmt) -> Touches {
        Touches::find(scope, |finder| finder.visit_stmt(statement))
    }

    pub fn of(scope: &Scope, expression: &Expr) -> Touches {
        Touches::find(scope, |finder| finder.visit_expr(expression))
    }

    /// Of an arm, whose value goes to the `match`.
    pub fn of_result(scope: &Scope, expression: &Expr) -> Touches {
        Touches::find(scope, |finder| finder.visit_result(expression))
    }

    fn find(scope: &Scope, walk: impl FnOnce(&mut Finder)) -> Touches {
        let mut finder = Finder { scope, touches: Touches::default(), enters_blocks: false };
        walk(&mut finder);
        for slots in [&mut finder.touches.lent, &mut finder.touches.passed] {
            slots.sort_unstable();
            slots.dedup();
        }
        finder.touches
    }
}

/// What the variables that are bound to the value of `expression` allow.
pub fn access(scope: &Scope, expression: &Expr) -> Access {
    if is_borrow(scope, expression) {
        return Access::Borrow;
    }
    // A mutable borrow can only come from something that is mutable.
    let Touches { lent, passed } = Touches::find(scope, |finder| {
        finder.enters_blocks = true;
        finder.pass(expression);
        finder.visit_expr(expression);
    });
    let is_fixed = |slot| scope.get(slot).is_none_or(|it| it.access == Access::Fixed);
    let is_fixed = lent.is_empty() && passed.into_iter().all(is_fixed);
    if is_fixed && !has_word(expression, &["mut"]) { Access::Fixed } else { Access::Changeable }
}

/// Whether the value plainly holds a mutable borrow.
fn is_borrow(scope: &Scope, expression: &Expr) -> bool {
    match expression {
        Expr::Reference(reference) => reference.mutability.is_some(),
        Expr::Closure(_) => true,
        Expr::Let(test) => is_borrow(scope, &test.expr),
        Expr::Paren(inner) => is_borrow(scope, &inner.expr),
        Expr::Try(inner) => is_borrow(scope, &inner.expr),
        Expr::Tuple(tuple) => tuple.elems.iter().any(|item| is_borrow(scope, item)),
        Expr::MethodCall(call) => {
            let method = call.method.to_string();
            let is_adapter = matches!(*call.receiver, Expr::MethodCall(_));
            method.ends_with("_mut")
                || method == "entry"
                || is_adapter && is_borrow(scope, &call.receiver)
        }
        Expr::Path(_) => {
            root(scope, expression).is_some_and(|(_, access)| access == Access::Borrow)
        }
        _ => false,
    }
}

/// The variable of which `place` is a part: `grid` for `grid[row].cells`.
fn root(scope: &Scope, place: &Expr) -> Option<(usize, Access)> {
    match place {
        Expr::Path(path) => {
            let (slot, variable) = scope.find(&path.path.get_ident()?.to_string())?;
            Some((slot, variable.access)).filter(|_| !variable.is_function)
        }
        Expr::Field(inner) => root(scope, &inner.base),
        Expr::Index(inner) => root(scope, &inner.expr),
        Expr::Paren(inner) => root(scope, &inner.expr),
        Expr::Unary(inner) => root(scope, &inner.expr),
        _ => None,
    }
}

struct Finder<'a> {
    scope: &'a Scope,
    touches: Touches,
    enters_blocks: bool,
}

impl Finder<'_> {
    fn lend(&mut self, place: &Expr) {
        match place {
            Expr::Tuple(places) => places.elems.iter().for_each(|place| self.lend(place)),
            Expr::Array(places) => places.elems.iter().for_each(|place| self.lend(place)),
            _ => self.touches.lent.extend(root(self.scope, place).map(|(slot, _)| slot)),
        }
    }

    /// The value of a block may be a borrow, which then has a second name.
    fn visit_result(&mut self, result: &Expr) {
        if matches!(result, Expr::Path(_)) && is_borrow(self.scope, result) {
            self.lend(result);
        }
        self.visit_expr(result);
    }

    fn matched<'p>(&mut self, value: &Expr, patterns: impl IntoIterator<Item = &'p syn::Pat>) {
        let borrows = |pattern: &syn::Pat| {
            bindings(pattern).iter().any(|it| it.by_ref.is_some() && it.mutability.is_some())
        };
        if patterns.into_iter().any(borrows) { self.lend(value) } else { self.pass(value) }
    }

    /// `value` is used as it is, and not through a new borrow.
    fn pass(&mut self, value: &Expr) {
        match root(self.scope, value) {
            // A field may itself be a mutable borrow.
            Some((slot, Access::Borrow)) if matches!(value, Expr::Path(_) | Expr::Field(_)) => {
                self.touches.lent.push(slot);
            }
            Some((slot, _)) if matches!(value, Expr::Path(_)) => self.touches.passed.push(slot),
            _ => {}
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Assign(assign) => {
                self.lend(&assign.left);
                self.pass(&assign.right);
            }
            Expr::Binary(binary) if assigns(&binary.op) => self.lend(&binary.left),
            Expr::Reference(borrow) if borrow.mutability.is_some() => self.lend(&borrow.expr),
            Expr::RawAddr(borrow) => self.lend(&borrow.expr),
            Expr::MethodCall(call) => {
                let method = call.method.to_string();
                let is_fixed =
                    root(self.scope, &call.receiver).is_none_or(|it| it.1 == Access::Fixed);
                if method.starts_with("into") || method == "unwrap" {
                    self.pass(&call.receiver);
                } else if !is_fixed && !READERS.contains(&method.as_str()) {
                    self.lend(&call.receiver);
                }
                call.args.iter().for_each(|argument| self.pass(argument));
            }
            Expr::Call(call) => call.args.iter().for_each(|argument| self.pass(argument)),
            Expr::Struct(new) => new.fields.iter().for_each(|field| self.pass(&field.expr)),
            Expr::Tuple(new) => new.elems.iter().for_each(|item| self.pass(item)),
            Expr::Array(new) => new.elems.iter().for_each(|item| self.pass(item)),
            Expr::ForLoop(each) => self.pass(&each.expr),
            Expr::Match(choice) => {
                self.matched(&choice.expr, choice.arms.iter().map(|arm| &arm.pat))
            }
            Expr::Let(test) => self.matched(&test.expr, [&*test.pat]),
            Expr::Closure(_) => {
                let outer = std::mem::replace(&mut self.enters_blocks, true);
                visit::visit_expr(self, expression);
                self.enters_blocks = outer;
                return;
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(result, None) => self.visit_result(result),
            _ => visit::visit_stmt(self, statement),
        }
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|init| self.matched(&init.expr, [&local.pat]));
        visit::visit_local(self, local);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        let is_reader = READING_MACROS.iter().any(|name| call.path.is_ident(name));
        for argument in arguments.iter().flatten() {
            self.visit_expr(argument);
        }
        if !is_reader {
            let all = (0..self.scope.locals.len()).chain(self.scope.static_slots());
            self.touches.lent.extend(all.filter(|&slot| {
                let variable = self.scope.get(slot).filter(|it| it.access != Access::Fixed);
                variable.is_some_and(|variable| has_word(&call.tokens, &[&variable.name]))
            }));
        }
    }

    fn visit_block(&mut self, block: &Block) {
        if self.enters_blocks {
            visit::visit_block(self, block);
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.visit_pat(&arm.pat);
        if self.enters_blocks {
            self.visit_result(&arm.body);
        }
    }

    fn visit_item(&mut self, _: &syn::Item) {}
}

fn assigns(operator: &BinOp) -> bool {
    use BinOp::*;
    matches!(operator, AddAssign(_) | SubAssign(_) | MulAssign(_) | DivAssign(_) | RemAssign(_))
        || matches!(operator, BitAndAssign(_) | BitOrAssign(_) | BitXorAssign(_))
        || matches!(operator, ShlAssign(_) | ShrAssign(_))
}
