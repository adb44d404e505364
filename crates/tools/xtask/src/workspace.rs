//! Where things are, and how to run the tools that build them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).expect("xtask is in crates/tools/")
}

/// Every file under `folder`, sorted, leaving out hidden and generated folders.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("in {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || ["target", "node_modules", "__pycache__"].contains(&&*name) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            found.extend(files(&entry.path())?);
        } else {
            found.push(entry.path());
        }
    }
    found.sort();
    Ok(found)
}

pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for file in files(from)? {
        let copy = to.join(file.strip_prefix(from)?);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(file, copy)?;
    }
    Ok(())
}

pub fn copy_licences(to: &Path) -> Result<()> {
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root().join(licence), to.join(licence))?;
    }
    Ok(())
}

/// The course's prose: the README, the docs and each crate's README.
pub fn pages() -> Result<Vec<PathBuf>> {
    let is_page = |path: &PathBuf| {
        let place = path.strip_prefix(root()).unwrap_or(path);
        let is_readme = place.ends_with("README.md") && matches!(place.iter().count(), 1 | 3);
        is_readme || place.starts_with("docs") && place.extension().is_some_and(|end| end == "md")
    };
    Ok(files(root())?.into_iter().filter(is_page).collect())
}

pub fn read(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The cargo that is running this task, at the root of the workspace.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    cargo
}

pub fn succeed(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Builds the optimised `hanoi` program and returns its path.
pub fn release_hanoi() -> Result<PathBuf> {
    succeed(cargo().args(["build", "--quiet", "--release", "--package", "hanoi-cli"]))?;
    Ok(target().join(format!("release/hanoi{}", env::consts::EXE_SUFFIX)))
}

pub struct LessonFolder {
    pub number: u32,
    /// The folder's name without its number.
    pub name: String,
    pub path: PathBuf,
}

/// The folders in `crates` whose names start with a number, in course order.
pub fn lessons() -> Result<Vec<LessonFolder>> {
    let mut lessons = Vec::new();
    for entry in fs::read_dir(root().join("crates"))? {
        let entry = entry?;
        if let Some((number, name)) = entry.file_name().to_string_lossy().split_once('-')
            && let Ok(number) = number.parse()
        {
            lessons.push(LessonFolder { number, name: name.to_owned(), path: entry.path() });
        }
    }
    lessons.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(lessons)
}

/// Makes `name` an empty folder under `target`.
pub fn fresh_target_folder(name: &str) -> Result<PathBuf> {
    let folder = target().join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
