//! Java.

mod build;
mod errors;
mod jdk;
mod kit;
mod slips;
mod toolbox;
pub(crate) mod trace;

use hanoi_judge::{Fault, Language, Slip, Stop, Symptoms, Trouble, Value};

pub struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "Java"
    }

    fn extension(&self) -> &'static str {
        "java"
    }

    /// The name of its class, which cannot start with a digit.
    fn file_stem(&self, name: &str) -> String {
        let lead = if name.starts_with(char::is_numeric) { "Exercise" } else { "" };
        [lead].into_iter().chain(name.split(['-', '_'])).map(hanoi_text::capitalise).collect()
    }

    fn function_name(&self, name: &str) -> String {
        let (first, rest) = name.split_once('_').unwrap_or((name, ""));
        first.to_owned() + &rest.split('_').map(hanoi_text::capitalise).collect::<String>()
    }

    fn write(&self, value: &Value) -> String {
        match value {
            Value::None => "null".into(),
            Value::Peg(letter) => format!("'{letter}'"),
            Value::Move { disk, from, to } => format!("({disk}, '{from}', '{to}')"),
            Value::Some(inner) => self.write(inner),
            _ => value.write_with(&|inner| self.write(inner)),
        }
    }

    fn is_language_of(&self, source: &str) -> bool {
        let starts = ["public class ", "public static ", "import java."];
        source.lines().any(|line| starts.iter().any(|start| line.trim_start().starts_with(start)))
    }

    fn label(&self, fault: Fault) -> &'static str {
        if fault == Fault::Panic { "throws an exception" } else { fault.label() }
    }

    fn explain(&self, stop: &Stop) -> Option<Trouble> {
        errors::explain(stop)
    }

    fn slip(&self, symptoms: &Symptoms) -> Option<Slip> {
        slips::slip(symptoms)
    }

    fn lasting_values(&self) -> &'static str {
        "a `static` field, which keeps its value from one case to the next"
    }
}
