//! Keeps a program to its own folder, and off the network, with Linux's Landlock.
//!
//! A thread restricts itself and then starts the program, which inherits the restriction.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static GIVEN_UP: AtomicBool = AtomicBool::new(false);

/// What confinement does not cover on this machine, and why, as a clause.
pub fn gap() -> Option<&'static str> {
    let given_up = "answers are not confined, as the toolchain does not work under Landlock";
    if is_given_up() { Some(given_up) } else { system::gap() }
}

/// Stops confining, for the life of the process, because a toolchain does not work that way.
pub fn give_up() {
    GIVEN_UP.store(true, SeqCst);
}

pub(crate) fn is_given_up() -> bool {
    GIVEN_UP.load(SeqCst)
}

pub(crate) use system::start;

#[cfg(target_os = "linux")]
mod system {
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::{env, io, thread};

    use landlock::{
        ABI, Access, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
        RulesetError, Scope, path_beneath_rules,
    };

    use crate::Toolchain;

    /// An older kernel enforces as much of this as it knows.
    const NEWEST: ABI = ABI::V10;
    const SYSTEM: [&str; 4] = ["/etc/ld.so.cache", "/dev/urandom", "/nix/store", "/gnu/store"];
    /// The parts of an installation, such as `/usr`, that hold no one's documents.
    const PARTS: [&str; 6] = ["bin", "lib", "lib32", "lib64", "libexec", "pyvenv.cfg"];

    /// Calls `spawn` so that the program may write only in `folder`.
    pub fn start<T: Send>(
        command: Command,
        folder: &Path,
        spawn: impl FnOnce(Command) -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let readable = readable(&command);
        on_own_thread(|| {
            restrict(&readable, &[folder, Path::new("/dev/null")]).map_err(io::Error::other)?;
            spawn(command)
        })
    }

    pub fn gap() -> Option<&'static str> {
        match on_own_thread(|| restrict(&[], &[]).map_err(io::Error::other)) {
            Ok(LandlockStatus::Available { effective_abi, .. }) => match effective_abi {
                abi if abi < ABI::V4 => Some("answers can use the network, as Linux is before 6.7"),
                abi if abi < ABI::V10 => Some("answers can use UDP, as Linux is before 7.2"),
                _ => None,
            },
            _ => Some("answers are not confined, as Landlock is not available here"),
        }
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
    use std::{io, path::Path, process::Command};

    pub fn start<T>(
        command: Command,
        _: &Path,
        spawn: impl FnOnce(Command) -> io::Result<T>,
    ) -> io::Result<T> {
        spawn(command)
    }

    pub fn gap() -> Option<&'static str> {
        Some("answers are not confined, as that needs Linux")
    }
}
