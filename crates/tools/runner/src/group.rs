//! A program and all that it starts, killed together when dropped.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};

use crate::Caps;

pub type Pipes = (ChildStdout, ChildStderr);

#[cfg(not(target_family = "wasm"))]
const PIPED: &str = "the caller pipes both streams";

/// A process group.
#[cfg(not(windows))]
pub struct Group(std::process::Child);

/// A job object.
#[cfg(windows)]
pub struct Group(Box<dyn process_wrap::std::ChildWrapper>);

impl Group {
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

#[cfg(unix)]
impl Group {
    pub fn spawn(mut command: Command, caps: &Caps) -> io::Result<(Group, Pipes)> {
        use std::os::unix::process::CommandExt;
        let mut child = command.process_group(0).spawn()?;
        let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
        let group = Group(child);
        group.set_backstop(caps);
        Ok((group, (stdout.expect(PIPED), stderr.expect(PIPED))))
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        // Each of these fails only if there is nothing left to stop.
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Limits that the kernel holds a program to. Each call fails only if the program has ended.
#[cfg(target_os = "linux")]
impl Group {
    /// Ends an endless loop a little after we would, in case we are killed outright.
    fn set_backstop(&self, caps: &Caps) {
        let seconds = caps.waiting().as_secs().saturating_mul(u64::from(caps.laps) + 1);
        self.limit(rustix::process::Resource::Cpu, seconds);
    }

    /// Stops a file at the cap, and not a tick later. A core dump would count as a file.
    pub fn limit_each_file(&self, bytes: u64) {
        self.limit(rustix::process::Resource::Fsize, bytes);
        self.limit(rustix::process::Resource::Core, 0);
    }

    fn limit(&self, resource: rustix::process::Resource, most: u64) {
        use rustix::process::{Pid, Rlimit, getrlimit, prlimit};
        let most = Some(getrlimit(resource).current.map_or(most, |ours| ours.min(most)));
        let limit = Rlimit { current: most, maximum: most };
        let _ = prlimit(Some(Pid::from_child(&self.0)), resource, limit);
    }
}

#[cfg(not(target_os = "linux"))]
impl Group {
    #[cfg(unix)]
    fn set_backstop(&self, _: &Caps) {}

    pub fn limit_each_file(&self, _: u64) {}
}

#[cfg(windows)]
impl Group {
    pub fn spawn(command: Command, _: &Caps) -> io::Result<(Group, Pipes)> {
        use process_wrap::std::{CommandWrap, JobObject};
        let mut child = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let pipes = (child.stdout().take().expect(PIPED), child.stderr().take().expect(PIPED));
        Ok((Group(child), pipes))
    }
}

#[cfg(windows)]
impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to stop.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

/// The site's WebAssembly is built from crates that use this one, and starts no process.
#[cfg(target_family = "wasm")]
impl Group {
    pub fn spawn(_: Command, _: &Caps) -> io::Result<(Group, Pipes)> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "a browser cannot start a process"))
    }
}
