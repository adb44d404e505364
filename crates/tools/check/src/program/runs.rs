//! A program's runs, one for each size, and the moves that each one made.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;
use hanoi_notation::{Error, Options, Reading};
use hanoi_runner::{Cap, Ending, Run};

use super::launch::Launch;
use crate::output::{JudgedRun, Output};
use crate::task::Task;

/// The smallest run that is long enough to show its own wording.
pub const SAMPLE: u32 = 4;
/// Fewer moves than this could as well be titles and totals.
pub const CONVINCING: u64 = 3;

pub struct Runs<'a> {
    pub launch: Launch<'a>,
    pub task: &'a Task,
    /// No size is run twice.
    done: HashMap<u32, Rc<Run>>,
}

impl<'a> Runs<'a> {
    pub fn new(launch: Launch<'a>, task: &'a Task) -> Runs<'a> {
        Runs { launch, task, done: HashMap::new() }
    }

    pub fn run(&mut self, disks: u32) -> Result<Rc<Run>> {
        if !self.done.contains_key(&disks) {
            self.done.insert(disks, Rc::new(self.launch.run(disks, &self.task.caps)?));
        }
        Ok(Rc::clone(&self.done[&disks]))
    }

    /// Judges `run` as a solution for `disks`, however it ended.
    pub fn judge(&mut self, disks: u32, run: &Rc<Run>) -> Result<JudgedRun, Error> {
        let alone = self.read(run, Some(disks), None);
        let needs_sample =
            disks < SAMPLE || disks > SAMPLE && alone.as_ref().is_err_and(Error::is_no_moves);
        let sample = (needs_sample && !was_slow(run)).then(|| self.try_size(SAMPLE)).flatten();
        let moves = alone.as_ref().map_or(0, JudgedRun::moves);
        // A sample that is no longer than the run has nothing to teach.
        let Some(sample) = sample.filter(|sample| sample.moves() != moves) else {
            return alone.and_then(|alone| self.unless_doubtful(disks, alone));
        };
        let like = self.read(run, Some(disks), Some(sample.checked.reading));
        // A program may word one disk in a way of its own, or lay out a short list differently.
        let misses_most = match &like {
            Ok(like) => moves > 2 * like.moves(),
            Err(error) => matches!(error, Error::Lookalike { .. }) && moves >= CONVINCING,
        };
        if misses_most && (disks == 1 || moves >= CONVINCING) { alone } else { like }
    }

    /// Before a crash there may be only a prompt, and `from 1 to 10` looks like a move.
    fn unless_doubtful(&self, disks: u32, judged: JudgedRun) -> Result<JudgedRun, Error> {
        let smaller = disks.checked_sub(1).and_then(|smaller| self.done.get(&smaller));
        let is_sure = judged.output.run.ending == Ending::Exited(0)
            || judged.moves() >= CONVINCING
            || judged.checked.reading.has_ordered_pegs()
            || smaller.is_some_and(|run| run.ending == Ending::Exited(0));
        if is_sure { Ok(judged) } else { Err(Error::NoMoves) }
    }

    /// Judges `run` at the size that its own moves imply.
    pub fn judge_unsized(&self, run: &Rc<Run>) -> Option<JudgedRun> {
        self.read(run, None, None).ok()
    }

    /// The judgement of another size, if that run can be read and was not cut very short.
    pub fn try_size(&mut self, disks: u32) -> Option<JudgedRun> {
        let run = self.run(disks).ok()?;
        let judged = self.judge(disks, &run).ok()?;
        (run.ending == Ending::Exited(0) || judged.moves() >= CONVINCING).then_some(judged)
    }

    fn read(
        &self,
        run: &Rc<Run>,
        disks: Option<u32>,
        like: Option<Reading>,
    ) -> Result<JudgedRun, Error> {
        let options = Options { disks, ..self.task.options.clone() };
        Output { run: Rc::clone(run), options, like }.judge()
    }
}

/// Whether another run, just for evidence, would probably be another long wait.
pub fn was_slow(run: &Run) -> bool {
    matches!(run.ending, Ending::Capped(Cap::Time | Cap::Waiting | Cap::Output | Cap::Files))
}
