//! A temporary folder in which to run a program that nobody has read.

use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;

use crate::confinement::Rights;
use crate::group::Group;
use crate::interrupt::Interrupts;
use crate::supervise::supervise;
use crate::{Caps, Run, confinement};

/// What even an empty file or folder takes on a disk.
const BLOCK: u64 = 4 << 10;
/// No run lasts so long.
const STALE: Duration = Duration::from_secs(24 * 60 * 60);

/// The folder is removed when this is dropped, and before Ctrl-C or a hang-up ends us.
pub struct Scratch {
    folder: TempDir,
    is_confined: bool,
    readable: Vec<PathBuf>,
    #[cfg_attr(not(unix), expect(dead_code))]
    user: Option<u32>,
    /// Last, so that it is let go only when the folder is gone.
    _interrupts: Interrupts,
}

impl Scratch {
    /// How the name begins of all that [`Scratch::sweep`] may remove.
    pub const PREFIX: &str = "hanoi-scratch-";

    /// Removes what a `hanoi` that was killed left in the temporary folder, once it is a day old.
    pub fn sweep() {
        for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.file_name().to_string_lossy().starts_with(Self::PREFIX) && age() > Some(STALE)
            {
                let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
    }

    /// Its programs are confined unless there is a [`confinement::obstacle`].
    pub fn new() -> io::Result<Scratch> {
        Ok(Scratch { is_confined: true, ..Scratch::unconfined()? })
    }

    pub fn unconfined() -> io::Result<Scratch> {
        let _interrupts = Interrupts::hold()?;
        let parent = path::absolute(env::temp_dir())?;
        let folder = tempfile::Builder::new().prefix(Self::PREFIX).tempdir_in(parent)?;
        Ok(Scratch { folder, is_confined: false, readable: Vec::new(), user: None, _interrupts })
    }

    /// Lets its programs read `paths` too.
    pub fn reading(self, paths: &[PathBuf]) -> Scratch {
        Scratch { readable: paths.to_vec(), ..self }
    }

    /// Gives the folder to the user and the group with this id, and runs its programs as them.
    pub fn belonging_to(self, user: Option<u32>) -> io::Result<Scratch> {
        if user.is_some() {
            #[cfg(unix)]
            std::os::unix::fs::chown(self.path(), user, user)?;
            #[cfg(not(unix))]
            return Err(io::ErrorKind::Unsupported.into());
        }
        Ok(Scratch { user, ..self })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Like [`run_until`](crate::run_until), but in this folder, with a cap on the files that the
    /// program writes, and with no environment except what `command` sets.
    pub fn run(
        &self,
        command: Command,
        input: &[u8],
        caps: &Caps,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        self.start(command, input, caps, cancelled, false)
    }

    /// The same for a compiler, which may set its files' permissions.
    pub fn build(
        &self,
        command: Command,
        caps: &Caps,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        self.start(command, b"", caps, cancelled, true)
    }

    fn start(
        &self,
        mut command: Command,
        input: &[u8],
        caps: &Caps,
        cancelled: &dyn Fn() -> bool,
        may_set_permissions: bool,
    ) -> io::Result<Run> {
        #[cfg(unix)]
        if let Some(id) = self.user {
            use std::os::unix::process::CommandExt;
            command.uid(id).gid(id);
        }
        let own = command
            .get_envs()
            .filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())));
        let own: Vec<_> = own.collect();
        command.current_dir(self.path()).env_clear().envs(own);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.path())));
        command.envs(env::var_os("SystemRoot").map(|path| ("SystemRoot", path))); // For Windows.

        let spawn = |command| {
            let (group, pipes) = Group::spawn(command, caps)?;
            group.limit_each_file(caps.files());
            Ok((group, pipes))
        };
        let rights = Rights { folder: self.path(), readable: &self.readable, may_set_permissions };
        let start = |command| match self.is_confined {
            true => confinement::start(command, &rights, spawn),
            false => spawn(command),
        };
        let full = self.size().saturating_add(caps.files());
        supervise(command, input, caps, cancelled, start, &|| self.size() >= full)
    }

    /// Fails unless the disk has room for `bytes` more.
    pub fn ensure_room(&self, bytes: u64) -> io::Result<()> {
        let mut ballast = tempfile::tempfile_in(self.path())?;
        io::copy(&mut io::repeat(1).take(bytes), &mut ballast).map(drop)
    }

    /// The bytes in the folder. A file that goes while we count is passed over.
    fn size(&self) -> u64 {
        let mut size = 0u64;
        let mut folders = vec![self.path().to_owned()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let Ok(file) = entry.metadata() else { continue };
                size = size.saturating_add(file.len().max(BLOCK));
                folders.extend(file.is_dir().then(|| entry.path()));
            }
        }
        size
    }
}
