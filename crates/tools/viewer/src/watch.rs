//! The visualizer's scenes, made from the call-stack lesson's events.

use anyhow::{Context, Result};
use hanoi_call_stack::{Call, Event, Frame, follow, trace};
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Towers};
use hanoi_text::plural;
use serde::Serialize;

use crate::listing::Listing;
use crate::table::Table;
use crate::{MAX_DISKS, letter, spell};

#[derive(Serialize)]
pub struct Watch {
    listing: Listing,
    cards: Table<Card>,
    /// For one disk, then two, and so on.
    traces: Vec<Views>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Views {
    every_call: Vec<Scene>,
    top_call_only: Vec<Scene>,
}

#[derive(Clone, Serialize)]
struct Scene {
    position: String,
    /// How many moves have been made.
    moves: u32,
    says: String,
    /// The pegs that a disk or a tower has just left and reached.
    moved: Option<[char; 2]>,
    /// Indexes of cards, oldest frame first.
    stack: Vec<usize>,
    /// The card of a call that has been made without a look inside.
    trusted: Option<usize>,
}

/// A frame as the page shows it.
#[derive(PartialEq, Eq, Hash, Serialize)]
struct Card {
    disks: u32,
    /// From, to and spare.
    pegs: [char; 3],
    step: u32,
    status: String,
    line: Option<usize>,
}

impl Watch {
    /// `source` is the text of the recursive lesson.
    pub fn new(source: &str) -> Result<Watch> {
        let mut watch =
            Watch { listing: Listing::new(source), cards: Table::new(), traces: Vec::new() };
        for disks in 1..=MAX_DISKS {
            let views = watch.views(disks)?;
            watch.traces.push(views);
        }
        Ok(watch)
    }

    fn views(&mut self, disks: u32) -> Result<Views> {
        let mut events = Vec::new();
        trace(disks, A, C, B, &mut |event| events.push(event));

        let mut towers = Towers::new(disks, A);
        let mut stack = Vec::new();
        let mut scene = Scene {
            position: spell(&towers.position()),
            moves: 0,
            says: format!("The goal is to move {} from A to C.", plural(disks, "disk")),
            moved: None,
            stack: Vec::new(),
            trusted: None,
        };
        let mut views =
            Views { every_call: vec![scene.clone()], top_call_only: vec![scene.clone()] };
        for event in events {
            let newest = stack.last().map(|frame: &Frame| frame.call);
            follow(&mut stack, event);
            scene.moved = None;
            if let Event::Move(step) = event {
                towers.apply(step).with_context(|| {
                    format!(
                        "the page is drawn from crates/03-call-stack/src/lib.rs, which has been \
                         edited and needs mending: \"{step}\" is illegal"
                    )
                })?;
                scene.position = spell(&towers.position());
                scene.moves += 1;
                scene.moved = Some([step.from, step.to].map(letter));
            }
            scene.says = narrate(event, newest, &stack, scene.moves);
            scene.stack = self.cards(&stack, event);
            views.every_call.push(scene.clone());

            match (event, newest, &stack[..]) {
                (Event::Return, Some(smaller), [top]) => {
                    views.top_call_only.push(self.as_one_move(smaller, top.step, scene.clone()));
                }
                (_, _, [] | [_]) => views.top_call_only.push(scene.clone()),
                _ => {}
            }
        }
        Ok(views)
    }

    fn cards(&mut self, stack: &[Frame], event: Event) -> Vec<usize> {
        let card = |(index, &Frame { call, step }): (usize, &Frame)| {
            let status = match event {
                _ if index + 1 < stack.len() => format!("waits on step {step}"),
                Event::Call(_) if call.disks == 0 => "base case".to_string(),
                Event::Call(_) => "begins".to_string(),
                Event::Move(_) | Event::Return => format!("has done step {step}"),
            };
            self.card(call, step, status)
        };
        stack.iter().enumerate().map(card).collect()
    }

    fn card(&mut self, Call { disks, from, to, spare }: Call, step: u32, status: String) -> usize {
        let pegs = [from, to, spare].map(letter);
        self.cards.index(Card { disks, pegs, step, status, line: self.listing.line(disks, step) })
    }

    /// Retells the return of the `smaller` tower's call as if that tower had moved in one piece.
    fn as_one_move(&mut self, smaller: Call, step: u32, scene: Scene) -> Scene {
        let Call { disks, from, to, .. } = smaller;
        let trusted = Some(self.card(smaller, 0, "taken on trust".to_string()));
        if disks == 0 {
            let says = format!("Step {step}: there is no smaller tower to move.");
            return Scene { says, trusted, ..scene };
        }
        let (call, tower) = (name(smaller), plural(disks, "disk"));
        let says = format!("Step {step}: we trust {call} to take {tower} from {from} to {to}.");
        Scene { says, trusted, moved: Some([from, to].map(letter)), ..scene }
    }
}

/// Puts `event` into words. `newest` is the call that was on top before it.
fn narrate(event: Event, newest: Option<Call>, stack: &[Frame], moves: u32) -> String {
    match (event, newest, stack.last()) {
        (Event::Call(call @ Call { disks: 0, .. }), ..) => {
            format!("{} is the base case: it has nothing to move.", name(call))
        }
        (Event::Call(call @ Call { disks, from, to, .. }), ..) => {
            format!(
                "{} begins: it must move {} from {from} to {to}.",
                name(call),
                plural(disks, "disk")
            )
        }
        (Event::Move(Move { disk, from, to }), ..) => {
            format!("Move {moves}: disk {disk} goes from {from} to {to}.")
        }
        (Event::Return, Some(ended), Some(caller)) => {
            let next = if caller.step == 1 { "take step 2" } else { "return too" };
            format!("{} has returned, so {} can {next}.", name(ended), name(caller.call))
        }
        (Event::Return, ..) => {
            format!("The stack is empty, and the puzzle is solved in {}.", plural(moves, "move"))
        }
    }
}

fn name(Call { disks, from, to, spare }: Call) -> String {
    format!("solve({disks}, {from}, {to}, {spare})")
}
