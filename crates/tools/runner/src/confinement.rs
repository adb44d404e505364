//! Keeps a program to its own folder with Linux's Landlock, and off the network with a filter.
//!
//! A thread restricts itself and then starts the program, which inherits the restriction.

#[cfg(target_os = "linux")]
mod filter;

use std::path::{Path, PathBuf};

pub use system::obstacle;
pub(crate) use system::start;

/// What a confined program may do.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) struct Rights<'a> {
    /// The only place where it may write.
    pub folder: &'a Path,
    /// Beside the system's programs and libraries.
    pub readable: &'a [PathBuf],
    /// A linker has to make its output executable.
    pub may_set_permissions: bool,
}

#[cfg(target_os = "linux")]
mod system {
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::sync::OnceLock;
    use std::{env, io, thread};

    use landlock::{
        ABI, Access, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
        RulesetError, Scope, path_beneath_rules,
    };

    use super::{Rights, filter};
    use crate::Toolchain;

    /// An older kernel enforces as much of this as it knows.
    const NEWEST: ABI = ABI::V10;
    const SYSTEM: [&str; 7] = [
        "/etc/ld.so.cache",
        "/dev/random",
        "/dev/urandom",
        "/dev/zero",
        "/usr/share/zoneinfo",
        "/nix/store",
        "/gnu/store",
    ];
    /// The parts of an installation, such as `/usr`, that hold no one's documents.
    const PARTS: [&str; 6] = ["bin", "lib", "lib32", "lib64", "libexec", "pyvenv.cfg"];

    /// Calls `spawn` so that the program has only `rights`, as far as this machine can see to that.
    pub(crate) fn start<T: Send>(
        command: Command,
        rights: &Rights,
        spawn: impl FnOnce(Command) -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let readable = [&readable(&command), rights.readable].concat();
        let has_filter = has_filter();
        on_own_thread(|| {
            let writable = [rights.folder, Path::new("/dev/null")];
            restrict(&readable, &writable).map_err(io::Error::other)?;
            if has_filter {
                filter::apply(rights.may_set_permissions).map_err(io::Error::other)?;
            }
            spawn(command)
        })
    }

    /// Why files or the network cannot be confined on this machine, if that is so.
    pub fn obstacle() -> Option<&'static str> {
        match on_own_thread(|| restrict(&[], &[]).map_err(io::Error::other)) {
            Ok(LandlockStatus::Available { .. }) if has_filter() => None,
            Ok(LandlockStatus::Available { .. }) => Some("system calls cannot be filtered here"),
            _ => Some("this Linux has no Landlock, which came with 5.13"),
        }
    }

    fn has_filter() -> bool {
        static WORKS: OnceLock<bool> = OnceLock::new();
        *WORKS.get_or_init(|| {
            on_own_thread(|| filter::apply(false).map_err(io::Error::other)).is_ok()
        })
    }

    /// The system's programs and libraries, and those of the program, its toolchain and its linker.
    fn readable(command: &Command) -> Vec<PathBuf> {
        let path = command.get_envs().find(|(name, _)| *name == "PATH").and_then(|(_, path)| path);
        let linkers = path.into_iter().flat_map(env::split_paths).map(|folder| folder.join("cc"));
        let mut programs = vec![PathBuf::from(command.get_program())];
        programs.extend(Toolchain::in_use().map(|toolchain| toolchain.path().to_owned()));
        programs.extend(linkers.filter(|linker| linker.is_file()).take(1));
        programs.extend(programs.clone().iter().flat_map(|link| link.canonicalize()));

        let bins = programs.iter().filter_map(|it| it.parent().filter(|it| it.ends_with("bin")));
        let installations =
            bins.filter_map(Path::parent).chain(["/", "/usr", "/usr/local"].map(Path::new));
        let parts: Vec<PathBuf> =
            installations.flat_map(|it| PARTS.map(|part| it.join(part))).collect();
        [parts, programs, SYSTEM.map(PathBuf::from).into()].concat()
    }

    fn restrict(readable: &[PathBuf], writable: &[&Path]) -> Result<LandlockStatus, RulesetError> {
        let devices = AccessFs::MakeBlock | AccessFs::MakeChar;
        let status = Ruleset::default()
            .handle_access(AccessFs::from_all(NEWEST))?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
            .add_rules(path_beneath_rules(writable, AccessFs::from_all(NEWEST) & !devices))?
            .restrict_self()?;
        Ok(status.landlock)
    }

    fn on_own_thread<T: Send>(work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
        thread::scope(|scope| {
            let thread = thread::Builder::new().spawn_scoped(scope, work)?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::{io, process::Command};

    pub(crate) fn start<T>(
        command: Command,
        _: &super::Rights,
        spawn: impl FnOnce(Command) -> io::Result<T>,
    ) -> io::Result<T> {
        spawn(command)
    }

    /// Why files or the network cannot be confined on this machine.
    pub fn obstacle() -> Option<&'static str> {
        Some("that needs Linux")
    }
}
