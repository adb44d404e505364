//! Packs the program, the book, the site and the licences as one archive in `target/dist`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::{site, workspace};

pub fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "`dist` takes no arguments");
    let name = format!("hanoi-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let dist = workspace::fresh_target_folder("dist")?;
    let contents = dist.join(&name);
    fs::create_dir(&contents)?;

    let site = site::build()?;
    workspace::copy_folder(&site, &contents.join("site"))?;
    workspace::copy_folder(&site.join("book"), &contents.join("book"))?;
    fs::copy(workspace::release_hanoi()?, contents.join(format!("hanoi{EXE_SUFFIX}")))?;
    workspace::copy_licences(&contents)?;

    let archive = format!("{name}.tar.gz");
    workspace::succeed(Command::new("tar").current_dir(&dist).args(["-czf", &archive, &name]))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
