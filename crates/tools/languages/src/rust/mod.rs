//! Rust.

mod check;
mod compiler;
mod diagnostics;
mod errors;
mod syntax;
mod toolbox;
pub(crate) mod trace;
mod watch;

use hanoi_judge::{Fault, Language, Slip, Stop, Symptoms, Trouble, Value};

pub use trace::{RUNTIME, instrument};

pub struct Rust;

impl Language for Rust {
    fn name(&self) -> &'static str {
        "Rust"
    }

    fn extension(&self) -> &'static str {
        "rs"
    }

    fn write(&self, value: &Value) -> String {
        value.to_string()
    }

    fn is_language_of(&self, source: &str) -> bool {
        source.lines().any(|line| line.trim_start_matches("pub ").starts_with("fn "))
    }

    fn explain(&self, stop: &Stop) -> Option<Trouble> {
        errors::explain(stop)
    }

    fn slip(&self, symptoms: &Symptoms) -> Option<Slip> {
        let is_wrong = [Fault::Different, Fault::Panic].contains(&symptoms.fault);
        (is_wrong && symptoms.code("//").contains('^')).then_some(Slip::Suspected(
            "`^` is not a power: it works on bits. For n squared, write `n * n`. For 2 to the power \
             n, write `2u64.pow(n)`.",
        ))
    }

    fn lasting_values(&self) -> &'static str {
        "a `static` that keeps its value"
    }
}
