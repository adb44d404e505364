//! Rewrites an answer so that the kit sees its calls, and can cut them short. No line moves.

use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, ReturnType, Signature};

use super::syntax;

/// `None` if some of its functions cannot be watched.
pub fn rewrite(answer: &str) -> Option<String> {
    let rewrite = |file: &syn::File| {
        let mut watcher = Watcher::default();
        watcher.visit_file(file);
        watcher.insertions.sort_by_key(|(byte, _)| *byte);
        let insertions = watcher.insertions.iter().map(|(byte, text)| (*byte, text.as_str()));
        (!watcher.is_blind).then(|| syntax::insert(answer, file, insertions))
    };
    syntax::read(answer, rewrite).ok().flatten()
}

#[derive(Default)]
struct Watcher {
    insertions: Vec<(usize, String)>,
    /// Whether a macro defines a function.
    is_blind: bool,
}

impl Watcher {
    /// A statement that lasts as long as the call. Any number will do that no other function has.
    fn opening(&self) -> String {
        format!("let hanoi_call = ::kit::watch::Call::of({});", self.insertions.len())
    }

    fn function(&mut self, signature: &Signature, body: &Block) {
        if let Some(word) = signature.constness {
            let bytes = word.span.byte_range();
            self.insertions.extend([(bytes.start, "/*".into()), (bytes.end, "*/".into())]);
        }
        let result = match &signature.output {
            ReturnType::Default => "()".to_owned(),
            ReturnType::Type(_, result) => result.to_token_stream().to_string(),
        };
        // A type that cannot be named has no stand-in.
        let cut = match result.contains("impl ") || result == "!" {
            true => "::kit::watch::give_up()".to_owned(),
            false => format!("return ::kit::stand_in!({result})"),
        };
        let text = format!("{} if hanoi_call.is_cut() {{ {cut}; }}", self.opening());
        self.insertions.push((body.brace_token.span.open().byte_range().end, text));
    }
}

impl Visit<'_> for Watcher {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.sig, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
        visit::visit_impl_item_fn(self, function);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        function.default.iter().for_each(|body| self.function(&function.sig, body));
        visit::visit_trait_item_fn(self, function);
    }

    fn visit_expr_closure(&mut self, closure: &syn::ExprClosure) {
        let body = closure.body.span().byte_range();
        let cut = "if hanoi_call.is_cut() { ::kit::watch::give_up(); }";
        self.insertions.push((body.start, format!("{{ {} {cut} ", self.opening())));
        visit::visit_expr_closure(self, closure);
        self.insertions.push((body.end, " }".into()));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string();
        let mut code = text.split('"').step_by(2).flat_map(str::split_whitespace);
        self.is_blind |= code.any(|word| word.trim_start_matches(['{', '(']) == "fn");
    }
}
