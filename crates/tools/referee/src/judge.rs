//! Judges a list on three pegs, where the shortest path and the usual bugs are known.

use hanoi_core::{IllegalMove, MAX_DISKS, Peg, Towers};

use crate::shortest::ShortestPath;
use crate::{
    Board, Breach, Detour, Foul, Judgement, Offence, Puzzle, Replay, Step, Verdict, cause,
};

/// Stands in for a tower of unknown height. No list is long enough to uncover its bottom disk.
const BOTTOMLESS: u32 = 66;

/// Replays `steps` and judges them. It reads to the end, even past an illegal move.
pub fn judge(puzzle: &Puzzle, steps: impl IntoIterator<Item = Step>) -> Judgement {
    let mut steps = steps.into_iter().peekable();
    let (start, goal, bottomless_on) = match *puzzle {
        Puzzle::Position { ref start, to } => (start.clone(), to, None),
        Puzzle::Tower { disks, from, to } => {
            let peg = from.unwrap_or_else(|| likely_start(steps.peek(), to));
            (Towers::new(disks.unwrap_or(BOTTOMLESS), peg), to, disks.is_none().then_some(peg))
        }
    };
    let mut watch = Watch::new(start);
    steps.for_each(|step| watch.play(step));
    if let Some(peg) = bottomless_on {
        watch.cut_to_size(peg);
    }
    watch.finish(puzzle, goal)
}

/// The peg that move 1 leaves, unless that is the goal.
fn likely_start(first: Option<&Step>, goal: Option<Peg>) -> Peg {
    let mut choices = first.map(|step| step.from).into_iter().chain([Peg::A]);
    choices.find(|&peg| Some(peg) != goal).unwrap_or(Peg::B)
}

/// A replay, and what is noted while it goes on.
struct Watch {
    start: Towers,
    replay: Replay,
    /// The largest disk that has been moved or named.
    largest: u32,
    /// How many moves, from the first illegal one on, name another disk than a solution would.
    misnamed: u64,
    /// One for each peg, since the goal may only be known at the end.
    paths: [ShortestPath; 3],
    foul: Option<Foul>,
    /// The first moves, as evidence of a cause.
    opening: Vec<Step>,
}

impl Watch {
    fn new(start: Towers) -> Watch {
        Watch {
            paths: Peg::ALL.map(|goal| ShortestPath::new(&start, goal)),
            replay: Replay::new(Board::from(&start), Vec::new()),
            start,
            largest: 0,
            misnamed: 0,
            foul: None,
            opening: Vec::new(),
        }
    }

    #[inline]
    fn play(&mut self, step: Step) {
        if self.opening.len() < cause::EVIDENCE {
            self.opening.push(step);
        }
        let mut disk = step.disk.unwrap_or(0);
        if let Some(moved) = self.replay.play(step.into()) {
            disk = moved;
            self.paths.iter_mut().for_each(|path| path.follow(self.replay.moves, step));
        } else if self.foul.is_none()
            && let Some(Breach { number, offence: Offence::Rule(rule), .. }) = self.replay.breach
        {
            disk = step.on(&self.towers()).disk;
            self.foul = Some(Foul { number, step, rule });
        }
        if self.foul.is_some() && disk != self.replay.moves.trailing_zeros() + 1 {
            self.misnamed += 1;
        }
        if disk <= MAX_DISKS {
            self.largest = self.largest.max(disk);
        }
    }

    fn towers(&self) -> Towers {
        self.replay.board.towers().expect("it began with three pegs")
    }

    /// The height of tower that the list implies.
    fn implied_size(&self) -> u32 {
        let moves = self.replay.moves;
        let named = self.largest.max(moves.min(1) as u32);
        let Some(foul) = self.foul.filter(|_| (moves + 1).is_power_of_two()) else { return named };
        // The list is as long as a solution for this many disks.
        let by_length = (moves + 1).ilog2();
        match foul.rule {
            _ if foul.step.disk.is_none() => named.max(by_length),
            IllegalMove::NotOnTop { .. } if self.misnamed == 1 && moves > 1 => by_length,
            _ => named,
        }
    }

    /// Replaces the bottomless tower on `peg` by one of the height that the list implies.
    fn cut_to_size(&mut self, peg: Peg) {
        let disks = self.implied_size();
        let mut position = self.towers().position();
        position.reverse();
        position.resize(disks as usize, peg);
        position.reverse();
        let towers = Towers::from_position(&position);
        self.replay.board = Board::from(&towers);
        self.start = Towers::new(disks, peg);

        if let Some(foul) = &mut self.foul {
            // The move stays illegal, but its peg may now be empty.
            let refusal = towers.clone().apply(foul.step.on(&towers));
            foul.rule = refusal.err().unwrap_or(foul.rule);
        }
        // The same opening leads to one peg for an odd tower, and to the other for an even one.
        if disks % 2 != BOTTOMLESS % 2 {
            self.paths.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
        }
        for (goal, path) in Peg::ALL.into_iter().zip(&mut self.paths) {
            if let Some(detour) = &mut path.detour {
                detour.goal = goal;
                detour.shortest = detour.shortest.filter(|next| next.disk <= disks);
            }
        }
    }

    fn finish(self, puzzle: &Puzzle, goal: Option<Peg>) -> Judgement {
        let end = self.towers();
        let is_new = |&peg: &Peg| self.start.disks() == 0 || !self.start.all_on(peg);
        let goals: Vec<Peg> = match goal {
            Some(goal) => vec![goal],
            None => Peg::ALL.into_iter().filter(is_new).collect(),
        };
        let reached = goals.iter().copied().find(|&peg| end.all_on(peg));
        let detour = match reached {
            Some(peg) if self.foul.is_none() => self.paths[peg.index()].detour,
            _ => self.latest_detour(&goals),
        };
        let is_astray = Peg::ALL.into_iter().filter(is_new).any(|peg| end.all_on(peg));
        let verdict = match (self.foul, reached, detour) {
            (Some(_), _, _) => Verdict::Illegal,
            (None, Some(_), None) => Verdict::Optimal,
            (None, Some(_), Some(_)) => Verdict::Solved,
            (None, None, _) if is_astray => Verdict::WrongPeg,
            (None, None, _) => Verdict::Unfinished,
        };
        let causes = match *puzzle {
            Puzzle::Tower { from, to, .. } if !verdict.is_solved() => {
                cause::that_fit(&self.opening, self.start.disks(), from, to)
            }
            _ => Vec::new(),
        };
        let Watch { start, replay: Replay { moves, .. }, foul: first_error, .. } = self;
        Judgement { verdict, moves, start, end, goal, first_error, detour, causes }
    }

    /// Where the list left the path that it followed for longest, if it left them all.
    fn latest_detour(&self, goals: &[Peg]) -> Option<Detour> {
        let detours: Option<Vec<Detour>> =
            goals.iter().map(|goal| self.paths[goal.index()].detour).collect();
        detours?.into_iter().max_by_key(|detour| detour.number)
    }
}
