//! What the site's page asks of our Rust, which it has as WebAssembly. `page/rust.js` is the caller.
//!
//! The judge asks for a run and waits, and a page cannot wait. So a function here that needs a run
//! returns the request for it. The page has it run, adds the reply to its [`Replies`], and calls the
//! function again. The judge is a function of its input, so each time it gets one run further.

mod exercises;
pub mod obstacle;
mod program;
mod runs;
mod work;

use wasm_bindgen::JsError;

pub use runs::Replies;

/// An error's whole story, as the page will show it.
fn told<T>(work: impl FnOnce() -> anyhow::Result<T>) -> Result<T, JsError> {
    work().map_err(|error| JsError::new(&format!("{error:#}")))
}
