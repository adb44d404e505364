//! Calls rustc directly, for a program that is linked with a library of ours and then run here.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{fs, io};

use hanoi_files::write_new;

use crate::Toolchain;

/// A debug build, with its overflow checks, but with nothing that only slows the linker.
const FLAGS: [&str; 5] = [
    "--edition=2024",
    "--error-format=json",
    "-Awarnings",
    "-Ccodegen-units=1",
    "-Cstrip=debuginfo",
];

/// The compiler of `rust`, set for a quick build. It gives its errors as JSON.
pub fn command(rust: &Toolchain) -> Command {
    let mut rustc = rust.command();
    rustc.args(FLAGS);
    rustc
}

/// A crate of one file. It is compiled only once, which halves the time for each program.
pub struct Library {
    name: &'static str,
    /// Where its source goes in a build's folder, and so what a panic calls it.
    path: &'static str,
    source: &'static str,
    flags: &'static [&'static str],
    /// A folder in which to keep it between commands.
    cache: Option<PathBuf>,
    compiled: OnceLock<Vec<u8>>,
}

impl Library {
    /// The crate is named after `path`.
    pub fn new(
        path: &'static str,
        source: &'static str,
        flags: &'static [&'static str],
        cache: Option<PathBuf>,
    ) -> Library {
        let name = path.rsplit('/').next().unwrap_or(path).trim_end_matches(".rs");
        Library { name, path, source, flags, cache, compiled: OnceLock::new() }
    }

    /// Puts a copy in `folder`, so that no program can spoil another's, and returns the flag that
    /// links with it. If it must be compiled first, `compile` is given the command to run.
    pub fn copy_into<E: From<io::Error>>(
        &self,
        folder: &Path,
        rust: &Toolchain,
        compile: impl FnOnce(Command) -> Result<(), E>,
    ) -> Result<String, E> {
        let file = format!("lib{}.rlib", self.name);
        if self.compiled.get().is_none() {
            let bytes = self.cached_or(rust, || {
                write_new(&folder.join(self.path), self.source)?;
                let mut rustc = command(rust);
                rustc.current_dir(folder).args(["--crate-type=rlib", self.path]).args(self.flags);
                rustc.arg(format!("--remap-path-prefix={}=", folder.display()));
                compile(rustc)?;
                Ok::<_, E>(fs::read(folder.join(&file))?)
            })?;
            self.compiled.get_or_init(|| bytes);
        }
        write_new(&folder.join(&file), self.compiled.wait())?;
        Ok(format!("--extern={}={}", self.name, folder.join(file).display()))
    }

    /// The file in the cache is the library, and then its hash, which shows up any damage.
    fn cached_or<E>(
        &self,
        rust: &Toolchain,
        compile: impl FnOnce() -> Result<Vec<u8>, E>,
    ) -> Result<Vec<u8>, E> {
        // A library is of use only to the very compiler that made it.
        let installed = rust.path().metadata().and_then(|file| file.modified());
        let (Some(cache), Ok(installed)) = (&self.cache, installed) else { return compile() };
        let key = hash((rust.path(), installed, FLAGS, self.flags, self.source));
        let path = cache.join(format!("{}-{key:016x}.rlib", self.name));
        let cached = fs::read(&path).unwrap_or_default();
        if let Some((library, seal)) = cached.split_last_chunk()
            && hash((key, library)).to_le_bytes() == *seal
        {
            return Ok(library.to_vec());
        }
        let library = compile()?;
        let sealed = [&library[..], &hash((key, &library[..])).to_le_bytes()].concat();
        // If it cannot be kept, the next build is only slower.
        let _ = fs::create_dir_all(cache).and_then(|()| fs::write(&path, sealed));
        Ok(library)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
