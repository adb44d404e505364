//! Measures a program and its descendants.

use std::collections::HashMap;
use std::time::Duration;
use std::{fs, mem};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::{Cap, Caps};

/// Looking for new descendants reads every process on the machine, so only some ticks do it.
const TICKS_PER_SEARCH: u32 = 5;
/// A longer gap between ticks means that we were held up ourselves, or that the laptop slept.
const LONGEST_TICK: Duration = Duration::from_millis(100);

pub struct Family {
    system: System,
    /// Each living member, and the milliseconds of processor time that it had used when last seen.
    members: HashMap<Pid, u64>,
    ticks: u32,
    lap: usize,
    usage: Usage,
}

#[derive(Default)]
pub struct Usage {
    time: Duration,
    waiting: Duration,
    memory: u64,
}

impl Family {
    pub fn of(id: u32) -> Family {
        let members = HashMap::from([(Pid::from_u32(id), 0)]);
        Family { system: System::new(), members, ticks: 0, lap: 0, usage: Usage::default() }
    }

    /// Brings the usage up to date, `elapsed` after the last time. Each `lap` is timed from 0.
    pub fn measure(&mut self, elapsed: Duration, lap: usize) -> &Usage {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_SEARCH) {
            self.search();
        }
        self.refresh();
        let mut working = false;
        self.usage.memory = 0;
        for (&pid, seen) in &mut self.members {
            let Some(process) = self.system.process(pid) else { continue };
            let gained = process.accumulated_cpu_time().saturating_sub(*seen);
            *seen += gained;
            self.usage.time += Duration::from_millis(gained);
            self.usage.memory += process.memory();
            working = working || gained > 0 || is_queueing(pid);
        }
        if !working {
            self.usage.waiting += elapsed.min(LONGEST_TICK);
        }
        if mem::replace(&mut self.lap, lap) != lap {
            (self.usage.time, self.usage.waiting) = Default::default();
        }
        &self.usage
    }

    /// Kills the descendants that left the process group, and so outlived it.
    pub fn kill(mut self) {
        // On Windows nothing can leave the job.
        if cfg!(unix) && self.members.len() > 1 {
            self.refresh();
            for process in self.members.keys().filter_map(|&pid| self.system.process(pid)) {
                process.kill();
            }
        }
    }

    fn refresh(&mut self) {
        let pids: Vec<Pid> = self.members.keys().copied().collect();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), true, wanted);
        // The system may give a dead member's id to a stranger.
        self.members.retain(|&pid, _| self.system.process(pid).is_some());
    }

    fn search(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let mut parents: Vec<Pid> = self.members.keys().copied().collect();
        while let Some(parent) = parents.pop() {
            let Some(born) = self.system.process(parent).map(|it| it.start_time()) else {
                continue;
            };
            for (&pid, process) in self.system.processes() {
                // On Windows an orphan goes on naming its dead parent's id, which may now be ours.
                let is_child = process.parent() == Some(parent) && process.start_time() >= born;
                if is_child && !self.members.contains_key(&pid) {
                    self.members.insert(pid, 0);
                    parents.push(pid);
                }
            }
        }
    }
}

/// Whether any thread of a process is ready to run, and so is not asleep. Only Linux will say.
fn is_queueing(pid: Pid) -> bool {
    let mut threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.any(|thread| {
        let status = fs::read_to_string(thread.path().join("status"));
        status.is_ok_and(|status| status.contains("\nState:\tR"))
    })
}

impl Usage {
    pub fn exceeds(&self, caps: &Caps, lap: usize) -> Option<Cap> {
        let start_up = if lap == 0 { caps.start_up } else { Duration::ZERO };
        let passed = [
            (Cap::Memory, self.memory > caps.memory.saturating_add(caps.overhead)),
            (Cap::Time, self.time > caps.time.saturating_add(start_up)),
            (Cap::Waiting, self.waiting > caps.waiting()),
        ];
        passed.into_iter().find_map(|(cap, passed)| passed.then_some(cap))
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_process_with_any_thread_awake_is_not_asleep() {
        // The main thread is waiting for this one.
        assert!(is_queueing(Pid::from_u32(std::process::id())));
    }
}
