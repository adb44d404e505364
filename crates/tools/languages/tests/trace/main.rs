//! One test program, so that the libraries are linked once.

mod endings;
mod findings;
mod java;
mod right;
mod stream;
mod tree;
mod unchanged;
mod values;

use std::fs;

use hanoi_languages::{Options, SourceFile};
use hanoi_trace::Trace;

fn trace_with(name: &str, source: impl AsRef<[u8]>, options: &Options) -> Trace {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, source).unwrap();
    hanoi_languages::trace(&SourceFile::open(&path).unwrap(), options, &|| false).unwrap()
}

fn rust(source: &str) -> Trace {
    trace_with("student.rs", source, &Options::default())
}

fn python(source: &str) -> Trace {
    trace_with("student.py", source, &Options::default())
}

fn labels(trace: &Trace) -> Vec<String> {
    trace.events.iter().filter_map(|event| event.label()).collect()
}
