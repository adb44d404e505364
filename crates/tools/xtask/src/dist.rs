//! Packs the program, the book and the licences as one archive in `target/dist`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::{book, workspace};

pub fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "`dist` takes no arguments");
    let name = format!("hanoi-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let dist = workspace::fresh_target_folder("dist")?;
    let contents = dist.join(&name);
    fs::create_dir(&contents)?;

    let book = book::build()?;
    for file in workspace::files(&book)? {
        let copy = contents.join("book").join(file.strip_prefix(&book)?);
        fs::create_dir_all(copy.parent().unwrap_or(&contents))?;
        fs::copy(file, copy)?;
    }
    fs::copy(workspace::release_hanoi()?, contents.join(format!("hanoi{EXE_SUFFIX}")))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(workspace::root().join(licence), contents.join(licence))?;
    }

    let archive = format!("{name}.tar.gz");
    workspace::succeed(Command::new("tar").current_dir(&dist).args(["-czf", &archive, &name]))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
