//! Python.

mod errors;
pub mod harness;
mod spelling;
mod toolbox;
pub(crate) mod trace;

use hanoi_judge::{Fault, Language, Slip, Stop, Symptoms, Trouble, Value};

pub use trace::TRACER;

pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn extension(&self) -> &'static str {
        "py"
    }

    fn write(&self, value: &Value) -> String {
        match value {
            Value::Bool(truth) => hanoi_text::capitalise(&truth.to_string()),
            Value::Peg(letter) => format!("\"{letter}\""),
            Value::Move { disk, from, to } => format!("({disk}, \"{from}\", \"{to}\")"),
            Value::Some(inner) => self.write(inner),
            _ => value.write_with(&|inner| self.write(inner)),
        }
    }

    fn adapt_call(&self, text: &str) -> String {
        spelling::call(text)
    }

    fn adapt_result(&self, text: &str) -> String {
        spelling::without_some(text)
    }

    fn is_language_of(&self, source: &str) -> bool {
        source.lines().any(|line| line.starts_with("def "))
    }

    fn label(&self, fault: Fault) -> &'static str {
        match fault {
            Fault::Compile => "syntax error",
            Fault::Panic => "raises an error",
            Fault::Stack => "recursion too deep",
            _ => fault.label(),
        }
    }

    fn explain(&self, stop: &Stop) -> Option<Trouble> {
        errors::explain(stop)
    }

    fn slip(&self, symptoms: &Symptoms) -> Option<Slip> {
        errors::slip(symptoms)
    }

    fn lasting_values(&self) -> &'static str {
        "a global variable, or a default value such as `found=[]`, which all calls share"
    }
}
