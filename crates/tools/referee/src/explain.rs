//! A judgement in words. Each function takes the names that the list gives to pegs A, B and C.

use hanoi_core::Peg;
use hanoi_text::{plural, with_commas};

use crate::{Board, Detour, Foul, Judgement, Offence, Step, Verdict, picture};

impl Judgement {
    /// The whole story, in paragraphs that are not wrapped and with no final line break.
    pub fn explain(&self, names: [&str; 3]) -> String {
        let mut paragraphs = vec![self.summary(names)];
        if !self.verdict.is_solved() {
            let caption = self.first_error.map(|foul| foul.step.describe(names));
            paragraphs.push(picture(&self.end, names, &caption.unwrap_or_default()));
        }
        paragraphs.extend(self.detour.map(|detour| describe_detour(detour, names)));
        if let Some(cause) = self.likely_cause() {
            let mut lessons: Vec<&str> = self.causes.iter().map(|cause| cause.lesson).collect();
            lessons.sort_unstable();
            lessons.dedup();
            paragraphs.push(format!("Likely cause: {cause}\nSee {}.", lessons.join(" and ")));
        }
        paragraphs.join("\n\n")
    }

    /// The verdict and its reason, in one sentence.
    pub fn summary(&self, names: [&str; 3]) -> String {
        if let Some(foul) = self.first_error {
            return format!(
                "Move {} {}.",
                place(foul.number, foul.step),
                self.offence(foul, names)
            );
        }
        let (disks, moves) = (plural(self.disks(), "disk"), plural(self.moves, "move"));
        let name = |peg: Peg| names[peg.index()];
        let end = Peg::ALL.into_iter().find(|&peg| self.end.all_on(peg)).map_or("", name);
        let goal = self.goal.map_or("a new peg", name);
        match self.verdict {
            Verdict::Optimal if self.disks() == 0 => "Optimal: 0 disks need no moves.".into(),
            Verdict::Optimal => {
                format!("Optimal: {disks} moved to {end} in {moves}, the fewest possible.")
            }
            Verdict::Solved => {
                format!("Solved: {disks} moved to {end} in {moves}, but fewer would do.")
            }
            Verdict::WrongPeg => {
                format!("Wrong peg: {disks} moved to {end} in {moves}, but the goal is {goal}.")
            }
            Verdict::Unfinished | Verdict::Illegal => {
                format!("Unfinished: after {moves}, the tower of {disks} is not yet on {goal}.")
            }
        }
    }

    /// What the first illegal move does, as in "puts disk 2 on disk 1".
    pub fn reason(&self, names: [&str; 3]) -> Option<String> {
        self.first_error.map(|foul| self.offence(foul, names))
    }

    /// Every cause that fits, as one sentence that can follow a colon.
    pub fn likely_cause(&self) -> Option<String> {
        let bugs: Vec<&str> = self.causes.iter().map(|cause| cause.bug.as_str()).collect();
        (!bugs.is_empty()).then(|| format!("{}.", bugs.join("; or ")))
    }

    fn offence(&self, Foul { step, rule, .. }: Foul, names: [&str; 3]) -> String {
        Offence::Rule(rule).describe(step.into(), &Board::from(&self.end), &names)
    }
}

impl Step {
    /// `Move disk 1 from A to C`, or `Move from A to C` if the disk is not stated.
    pub fn describe(self, names: [&str; 3]) -> String {
        format!("Move {}", journey(self, names))
    }
}

fn journey(step: Step, names: [&str; 3]) -> String {
    let disk = step.disk.map(|disk| format!("disk {disk} ")).unwrap_or_default();
    format!("{disk}from {} to {}", names[step.from.index()], names[step.to.index()])
}

fn describe_detour(Detour { number, step, goal, shortest }: Detour, names: [&str; 3]) -> String {
    let (place, goal) = (place(number, step), names[goal.index()]);
    match shortest {
        None => format!("The tower was already on {goal} before move {place}."),
        Some(shortest) => format!(
            "Move {place} is the first to leave the shortest path to {goal}, which takes {}.",
            journey(shortest.into(), names)
        ),
    }
}

fn place(number: u64, step: Step) -> String {
    let line = step.line.map(|line| format!(" (line {})", with_commas(line)));
    with_commas(number) + &line.unwrap_or_default()
}
