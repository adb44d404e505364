//! Our own Java classes, and an archive of the JDK's that halves the compiler's time.
//!
//! Both are made once for each JDK, outside any confinement, and kept in the user's cache.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use hanoi_files::write_new;
use hanoi_runner::{BUILD_CAPS, Ending, Scratch};

use super::jdk::Jdk;
use crate::Cancelled;

const PACKAGE: &str = "hanoi_kit";

macro_rules! sources {
    ($($class:ident)*) => {
        [$((stringify!($class), include_str!(concat!("kit/", stringify!($class), ".java")))),*]
    };
}

const SOURCES: &[(&str, &str)] = &sources!(
    Answer Arguments Builder Call Case Control Fields Harness Heap Names Prints Rehearsal Results
    Rewriter Scope Term TraceRewriter Tracer Watch WatchRewriter
);

/// Each file's name and bytes, in the order of their names.
type Classes = Vec<(String, Vec<u8>)>;

pub struct Kit {
    pub jdk: &'static Jdk,
    pub archive: Option<PathBuf>,
    classes: Classes,
}

impl Kit {
    pub fn get(cancelled: &dyn Fn() -> bool) -> Result<&'static Kit> {
        static KIT: OnceLock<Kit> = OnceLock::new();
        static MAKING: Mutex<()> = Mutex::new(());
        let _alone = MAKING.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kit) = KIT.get() {
            return Ok(kit);
        }
        let kit = Maker { jdk: Jdk::find()?, cancelled }.kit()?;
        Ok(KIT.get_or_init(|| kit))
    }

    /// Makes `folder` a class path. Each build has a copy, so that none depends on the cache.
    pub fn copy_into(&self, folder: &Path) -> io::Result<()> {
        write(&self.classes, &folder.join(PACKAGE))
    }
}

struct Maker<'a> {
    jdk: &'static Jdk,
    cancelled: &'a dyn Fn() -> bool,
}

impl Maker<'_> {
    fn kit(&self) -> Result<Kit> {
        let home = &self.jdk.home;
        let installed = home.join("lib/modules").metadata().and_then(|it| it.modified()).ok();
        let cache = crate::cache()
            .map(|cache| cache.join(format!("java-{}", hash((home, installed)))))
            .filter(|cache| fs::create_dir_all(cache).is_ok());
        let kept = cache.as_ref().map(|cache| cache.join(hash(SOURCES)));
        let classes = match kept.as_deref().and_then(unseal) {
            Some(classes) => classes,
            None => {
                let classes = self.compile()?;
                // If they cannot be kept, the next command is only slower.
                let _ = kept.map(|folder| seal(&classes, &folder));
                classes
            }
        };
        let mut kit = Kit { jdk: self.jdk, archive: None, classes };
        if let Some(cache) = cache {
            kit.archive = self.archive(&kit, &cache)?;
        }
        Ok(kit)
    }

    fn compile(&self) -> Result<Classes> {
        let scratch = Scratch::unconfined().context("cannot make a temporary folder")?;
        let mut javac = self.jdk.javac();
        javac.args(["-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline", "-cp", "."]);
        javac.args(["-d", "."]);
        for (class, text) in SOURCES {
            write_new(&scratch.path().join(format!("{class}.java")), text)?;
            javac.arg(format!("{class}.java"));
        }
        self.run(javac, &scratch)?.map_err(anyhow::Error::msg).context(
            "javac cannot build anything here, so no program is at fault. Check that the disk and \
             the memory are not full",
        )?;
        Ok(read(&scratch.path().join(PACKAGE))?)
    }

    /// `None` if this JDK cannot make one. An empty file remembers that.
    fn archive(&self, kit: &Kit, cache: &Path) -> Result<Option<PathBuf>> {
        let archive = cache.join("classes.jsa");
        // One that cannot be kept is not worth making.
        if !archive.exists() && fs::write(cache.join("writable"), "").is_ok() {
            let scratch = Scratch::unconfined().context("cannot make a temporary folder")?;
            kit.copy_into(&scratch.path().join("kit"))?;
            let (mut rehearsal, mut dump) = (self.jdk.java(), self.jdk.tool("java"));
            rehearsal.args(["-XX:DumpLoadedClassList=list", "-cp", "kit", "hanoi_kit.Rehearsal"]);
            // With no class path, the archive holds only the JDK's classes, and suits any program.
            dump.args([
                "-Xshare:dump",
                "-XX:SharedClassListFile=list",
                "-XX:SharedArchiveFile=made",
            ]);
            dump.env_remove("CLASSPATH");
            let is_made =
                self.run(rehearsal, &scratch)?.is_ok() && self.run(dump, &scratch)?.is_ok();
            let bytes = if is_made { fs::read(scratch.path().join("made"))? } else { Vec::new() };
            let _ = hanoi_files::write_whole(&archive, &bytes);
        }
        Ok(Some(archive).filter(|it| it.metadata().is_ok_and(|file| file.len() > 0)))
    }

    /// The inner error is what the tool said.
    fn run(&self, mut tool: Command, scratch: &Scratch) -> Result<Result<(), String>> {
        tool.current_dir(scratch.path());
        let run = hanoi_runner::run_until(tool, b"", &BUILD_CAPS, self.cancelled)
            .with_context(|| format!("cannot start the JDK in {}", self.jdk.home.display()))?;
        ensure!(run.ending != Ending::Cancelled, Cancelled);
        let said = hanoi_text::quote(&String::from_utf8_lossy(&run.stderr), 10);
        Ok(if run.ending == Ending::Exited(0) { Ok(()) } else { Err(said) })
    }
}

/// The seal is written last, and shows up any damage.
fn seal(classes: &Classes, folder: &Path) -> io::Result<()> {
    write(classes, &folder.join(PACKAGE))?;
    fs::write(folder.join("seal"), hash(classes))
}

fn unseal(folder: &Path) -> Option<Classes> {
    let seal = fs::read_to_string(folder.join("seal")).ok()?;
    read(&folder.join(PACKAGE)).ok().filter(|classes| hash(classes) == seal)
}

fn read(folder: &Path) -> io::Result<Classes> {
    let mut classes = Classes::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        classes.push((entry.file_name().to_string_lossy().into(), fs::read(entry.path())?));
    }
    classes.sort();
    Ok(classes)
}

fn write(classes: &Classes, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    classes.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
