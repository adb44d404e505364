//! Runs a `hanoi` command for a recipe, in the folder where the user typed `just`.

use std::process;

use anyhow::{Context, Result, bail};

use crate::workspace;

/// The first argument is the recipe's body, in a file: a folder, and a command.
pub fn run(args: &[String]) -> Result<()> {
    let (recipe, args) = args.split_first().context("this task is for the justfile")?;
    let recipe = workspace::read(recipe.as_ref())?;
    let [folder, command] = recipe.trim().lines().collect::<Vec<_>>()[..] else {
        bail!("the recipe must hold a folder and a command");
    };
    // A handout is a Cargo project too, so the manifest has to be named.
    let mut cargo = workspace::cargo();
    cargo.args(["run", "--quiet", "--manifest-path"]).arg(workspace::root().join("Cargo.toml"));
    let status = cargo.args(["--", command]).args(args).current_dir(folder).status()?;
    process::exit(status.code().unwrap_or(2));
}
