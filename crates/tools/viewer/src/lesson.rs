//! The visualizer's runs: the call-stack lesson's events, told beside lesson 1's code.

use anyhow::{Context, Result};
use hanoi_call_stack::{Call, Event, Frame, follow, trace};
use hanoi_core::Move;
use hanoi_core::Peg::{self, A, B, C};
use hanoi_recursive::demo::LESSON;
use hanoi_runner::Language;
use hanoi_text::plural;
use serde::Serialize;

use crate::listing::{JAVA, Listing, PYTHON, RUST};
use crate::recorder::Recorder;
use crate::run::{Argument, Run, Scene, TowerScenes, letter, spell};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Variant {
    disks: u32,
    calls: Calls,
    language: &'static str,
    run: Run,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Calls {
    Every,
    /// The first call, with each smaller tower moving as one.
    Top,
}

/// A run for each size up to `largest`, in both views and each language. The page opens with the
/// language that comes first.
pub fn variants(largest: u32, preferred: Option<Language>) -> Result<Vec<Variant>> {
    let mut languages = [RUST, PYTHON, JAVA];
    languages.sort_by_key(|landmarks| Some(landmarks.language) != preferred);
    let listings = languages.map(|landmarks| {
        Listing::new(LESSON.short(landmarks.language).map_or("", |short| short.source), &landmarks)
    });
    let mut variants = Vec::new();
    for disks in 1..=largest {
        for calls in [Calls::Every, Calls::Top] {
            for listing in &listings {
                let run = tell(disks, calls, listing)?;
                variants.push(Variant { disks, calls, language: listing.source.language, run });
            }
        }
    }
    Ok(variants)
}

fn tell(disks: u32, calls: Calls, listing: &Listing) -> Result<Run> {
    let mut events = Vec::new();
    trace(disks, A, C, B, &mut |event| events.push(event));

    let pegs = Peg::ALL.map(|peg| peg.to_string()).to_vec();
    let opening = format!("The goal is to move {} from A to C.", plural(disks, "disk"));
    let mut teller = Teller {
        listing,
        recorder: Recorder::new("", &pegs, &opening),
        towers: hanoi_core::Towers::new(disks, A),
        moves: 0,
        scenes: Vec::new(),
    };
    teller.draw(None);
    let mut stack: Vec<Frame> = Vec::new();
    for event in events {
        let ended = stack.last().map(|frame| frame.call);
        follow(&mut stack, event);
        if let Event::Move(step) = event {
            teller.make(step)?;
        }
        match (event, ended, &stack[..]) {
            (Event::Return, Some(smaller), &[top]) if calls == Calls::Top => {
                teller.trust(smaller, top);
            }
            (_, _, [_, _, ..]) if calls == Calls::Top => {}
            (Event::Call(call), ..) => teller.begin(call, stack.iter().rev().nth(1)),
            (Event::Move(step), _, &[.., newest]) => teller.tell_move(step, newest),
            _ => teller.end(stack.last()),
        }
    }

    let Teller { recorder, moves, scenes, .. } = teller;
    let bundled = if calls == Calls::Top { disks - 1 } else { 0 };
    let disks = (1..=disks).rev().collect();
    let towers = TowerScenes { pegs, disks, buried: vec![0; 3], bundled, moves, scenes };
    Ok(Run { source: Some(listing.source.clone()), towers: Some(towers), ..recorder.run })
}

struct Teller<'a> {
    listing: &'a Listing,
    recorder: Recorder,
    towers: hanoi_core::Towers,
    moves: u64,
    scenes: Vec<Scene>,
}

impl Teller<'_> {
    fn make(&mut self, step: Move) -> Result<()> {
        self.moves += 1;
        self.towers.apply(step).with_context(|| {
            format!(
                "the page is drawn from crates/03-call-stack/src/lib.rs, which has been edited \
                 and needs mending: \"{step}\" is illegal"
            )
        })
    }

    fn begin(&mut self, call: Call, caller: Option<&Frame>) {
        let Call { disks, from, to, .. } = call;
        let name = self.push(call, caller);
        let (status, task) = match disks {
            0 => ("base case", " is the base case: it has nothing to move.".into()),
            _ => {
                let tower = plural(disks, "disk");
                ("begins", format!(" begins: it must move {tower} from {from} to {to}."))
            }
        };
        self.recorder.reach(self.listing.line(disks, 0), status);
        self.recorder.say(&["", &name, &task]);
    }

    fn tell_move(&mut self, Move { disk, from, to }: Move, newest: Frame) {
        self.reach(newest, "has done");
        self.recorder
            .say(&[&format!("Move {}: disk {disk} goes from {from} to {to}.", self.moves)]);
        self.draw(Some([from, to]));
    }

    fn end(&mut self, caller: Option<&Frame>) {
        let ended = self.recorder.newest().unwrap_or_default();
        self.recorder.end("returned", None, None, None);
        let Some(&caller) = caller else {
            let moves = plural(self.moves, "move");
            let solved = format!("The stack is empty, and the puzzle is solved in {moves}.");
            self.recorder.say(&[&solved]);
            return;
        };
        self.reach(caller, "has done");
        let name = self.recorder.newest().unwrap_or_default();
        let next = if caller.step == 1 { " can take step 2." } else { " can return too." };
        self.recorder.say(&["", &ended, " has returned, so ", &name, next]);
    }

    /// Tells of the `smaller` tower's whole call as if that tower had moved in one piece.
    fn trust(&mut self, smaller: Call, top: Frame) {
        let (Call { disks, from, to, .. }, step) = (smaller, top.step);
        let name = self.push(smaller, Some(&top));
        self.recorder.end("taken on trust", None, None, None);
        self.reach(top, "has done");
        if disks == 0 {
            self.recorder.say(&[&format!("Step {step}: there is no smaller tower to move.")]);
            return;
        }
        let task = format!(" to take {} from {from} to {to}.", plural(disks, "disk"));
        self.recorder.say(&[&format!("Step {step}: we trust "), &name, &task]);
        self.draw(Some([from, to]));
    }

    /// Puts `call` on the stack, and returns its name.
    fn push(&mut self, Call { disks, from, to, spare }: Call, caller: Option<&Frame>) -> String {
        if let Some(&caller) = caller {
            self.reach(caller, "waits on");
        }
        let values = [disks.to_string(), from.to_string(), to.to_string(), spare.to_string()];
        let arguments = self.listing.parameters.iter().zip(values).map(|(&name, value)| Argument {
            name: name.into(),
            value,
            ..Argument::default()
        });
        self.recorder.begin("solve", &arguments.collect::<Vec<_>>()).disks = Some(disks);
        self.recorder.newest().unwrap_or_default()
    }

    fn reach(&mut self, Frame { call, step }: Frame, verb: &str) {
        self.recorder.reach(self.listing.line(call.disks, step), &format!("{verb} step {step}"));
    }

    /// Shows the towers as they are, from the latest step onwards.
    fn draw(&mut self, moved: Option<[Peg; 2]>) {
        self.scenes.push(Scene {
            step: self.recorder.run.steps.len() - 1,
            position: spell(self.towers.position().into_iter().map(Peg::index)),
            moves: self.moves,
            moved: moved.map(|pegs| pegs.map(|peg| letter(peg.index()))),
            refused: None,
        });
    }
}
