//! Writes the course as static files in `target/site`. The crate `hanoi-site` does most of it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{book, workspace};

const WASM: &str = "wasm32-unknown-unknown";
/// Names the `bin` folder of a Rust that has that target, if the usual one has not.
const WASM_RUST: &str = "HANOI_WASM_RUST";

pub fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "`site` takes no arguments");
    println!("Put {} on any web host. docs/site.md says how.", build()?.display());
    Ok(())
}

/// Returns the folder that holds the finished site.
pub fn build() -> Result<PathBuf> {
    fetch_pyodide().context("the site needs Node.js, whose npm fetches Pyodide")?;
    let wasm = build_wasm().with_context(|| {
        format!("the site needs Rust for WebAssembly: `rustup target add {WASM}`")
    })?;
    let book = book::build()?;
    let site = workspace::fresh_target_folder("site")?;
    let write = ["run", "--quiet", "--package", "hanoi-site", "--features", "write", "--"];
    workspace::succeed(workspace::cargo().args(write).arg(wasm).arg(&site))?;
    workspace::copy_folder(&book, &site.join("book"))?;
    workspace::copy_licences(&site)?;
    Ok(site)
}

/// It is pinned in `package-lock.json`. This installs nothing if all is up to date.
fn fetch_pyodide() -> Result<()> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(["install", "--no-save", "--no-audit", "--no-fund", "--loglevel=error"]);
    workspace::succeed(npm.current_dir(workspace::root().join("crates/tools")))
}

fn build_wasm() -> Result<PathBuf> {
    let mut cargo = workspace::cargo();
    if let Some(bin) = env::var_os(WASM_RUST) {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = [PathBuf::from(&bin)].into_iter().chain(env::split_paths(&path));
        cargo = Command::new(Path::new(&bin).join("cargo"));
        cargo.current_dir(workspace::root()).env("PATH", env::join_paths(path)?);
    }
    // A folder of its own, as two versions of Rust would keep rebuilding each other's work.
    let target = workspace::target().join("wasm");
    cargo.args(["build", "--quiet", "--package", "hanoi-site", "--lib", "--profile", "site"]);
    workspace::succeed(cargo.args(["--target", WASM, "--target-dir"]).arg(&target))?;
    Ok(target.join(WASM).join("site/hanoi_site.wasm"))
}
