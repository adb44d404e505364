//! A program and all that it starts, killed together when dropped.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};

use crate::Caps;

pub type Pipes = (ChildStdout, ChildStderr);

const PIPED: &str = "the caller pipes both streams";

/// A process group.
#[cfg(unix)]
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
        set_backstop(&child, caps);
        let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
        Ok((Group(child), (stdout.expect(PIPED), stderr.expect(PIPED))))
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

/// Has the kernel end an endless loop a little after we would, in case we are killed outright.
#[cfg(target_os = "linux")]
fn set_backstop(child: &std::process::Child, caps: &Caps) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let seconds = Some(caps.waiting().as_secs());
    let limit = Rlimit { current: seconds, maximum: seconds };
    // This fails if the program has ended, or is already held to less.
    let _ = prlimit(Some(Pid::from_child(child)), Resource::Cpu, limit);
}

#[cfg(all(unix, not(target_os = "linux")))]
fn set_backstop(_: &std::process::Child, _: &Caps) {}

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
