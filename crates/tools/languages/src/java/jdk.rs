//! Finds the JDK, and starts its tools.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use hanoi_runner::{Caps, Language, MissingToolchain};

use crate::toolbox::pass_on;

const OLDEST: u32 = 17;

/// A run is over before the slower optimiser, or a second collecting thread, could pay off.
const QUICK: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// Java's own warnings would go to standard output.
const PLAIN: [&str; 4] = [
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// The part of the heap for new objects. The rest is as large as the cap on memory.
const NURSERY: u64 = 16 << 20;
/// Room for the nursery, the stack and the virtual machine itself.
const OVERHEAD: u64 = 160 << 20;
const START_UP: Duration = Duration::from_secs(2);

pub struct Jdk {
    pub home: PathBuf,
    /// All that its tools read.
    pub parts: Vec<PathBuf>,
}

impl Jdk {
    /// The one whose `javac` is on the `PATH`.
    pub fn find() -> Result<&'static Jdk, MissingToolchain> {
        static FOUND: OnceLock<Option<Jdk>> = OnceLock::new();
        let find = || {
            let home = home_on_path().or_else(home_by_asking)?;
            let mut parts = vec![home.clone()];
            // Conda keeps its libraries beside the JDK, and Debian its settings in /etc.
            parts.extend(home.parent().filter(|it| it.ends_with("lib")).map(Path::to_owned));
            ["lib", "conf"].iter().for_each(|part| add_links(&home.join(part), &mut parts));
            Some(Jdk { home, parts })
        };
        FOUND.get_or_init(find).as_ref().ok_or(MissingToolchain(Language::Java))
    }

    pub fn tool(&self, name: &str) -> Command {
        let mut tool = Command::new(self.home.join("bin").join(format!("{name}{EXE_SUFFIX}")));
        pass_on(&["LD_LIBRARY_PATH"], &mut tool);
        tool
    }

    pub fn java(&self) -> Command {
        let mut java = self.tool("java");
        java.args(QUICK).args(PLAIN);
        java
    }

    pub fn javac(&self) -> Command {
        let mut javac = self.tool("javac");
        javac.args(QUICK.map(|flag| format!("-J{flag}")));
        javac
    }
}

/// The flags that let a program keep `memory` bytes, and no more.
pub fn heap(memory: u64) -> [String; 2] {
    [format!("-Xmn{NURSERY}"), format!("-Xmx{}k", memory.saturating_add(NURSERY + (2 << 20)) >> 10)]
}

/// `caps`, with room for what the virtual machine needs for itself.
pub fn around(caps: &Caps) -> Caps {
    Caps { start_up: START_UP, overhead: OVERHEAD, ..*caps }
}

/// Asking `javac` would take half as long as a whole verdict.
fn home_on_path() -> Option<PathBuf> {
    let name = format!("javac{EXE_SUFFIX}");
    let javac = env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(&name))
        .find(|javac| javac.is_absolute() && javac.is_file())?;
    // Java cannot start from the kind of path that Windows resolves a link to.
    let javac = if cfg!(windows) { javac } else { javac.canonicalize().ok()? };
    let home = javac.parent()?.parent()?;
    let release = fs::read_to_string(home.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    let major: u32 = version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    (major >= OLDEST).then(|| home.to_owned())
}

/// On macOS and Windows, `javac` is often a stand-in that looks up the real one.
fn home_by_asking() -> Option<PathBuf> {
    let mut javac = Language::Java.toolchain().ok()?.command();
    javac.args(["-J-XshowSettings:properties", "--version"]).current_dir(env::temp_dir());
    let said = javac.output().ok()?.stderr;
    let said = String::from_utf8_lossy(&said);
    said.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).map(PathBuf::from)
}

/// Adds what each link in `folder` leads to.
fn add_links(folder: &Path, targets: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        match entry.file_type() {
            Ok(kind) if kind.is_symlink() => targets.extend(entry.path().canonicalize()),
            Ok(kind) if kind.is_dir() => add_links(&entry.path(), targets),
            _ => {}
        }
    }
}
