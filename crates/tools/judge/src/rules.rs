//! Has the referee replay an answer's moves, and says whether they are legal, finished and shortest.

use hanoi_core::Peg;
use hanoi_referee::{Board, Bug, Hop, Judgement, Puzzle, Replay, Step, Verdict};
use hanoi_text::{plural, with_commas};

use crate::description::Journey;
use crate::{Clue, Exercise, Fault, Flaw, Part, Value, transcript};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn flaw(exercise: &Exercise, journey: &Journey, result: &[Value]) -> Option<Flaw> {
    let hops: Vec<Hop> = result.iter().map_while(|value| hop(exercise, value)).collect();
    let (start, goal) = (board(exercise, &journey.start), board(exercise, &journey.goal));
    let replay = replay(exercise, journey, hops.iter().copied());

    let names: Vec<&str> = LETTERS.split_inclusive(char::is_alphabetic).collect();
    let picture = |board: &Board, caption: &str| Part::Towers(board.picture(&names, caption));
    let illegal = |index: usize, offence: &str| {
        let story = format!("Not legal: move {} {offence}.", with_commas(index + 1));
        let caption = hanoi_text::excerpt(&result[index].to_string());
        Flaw::new(Fault::Illegal, story).with(picture(&replay.board, &caption))
    };
    let (moves, wanted) = (plural(hops.len(), "move"), picture(&goal, "the goal"));
    let flaw = match (replay.breach, replay.verdict(&goal, journey.shortest as u64)) {
        (Some(it), _) => {
            illegal(it.number as usize - 1, &it.offence.describe(it.hop, &replay.board, &names))
        }
        _ if hops.len() < result.len() => illegal(hops.len(), "is not a move on these pegs"),
        (_, Verdict::Optimal) => return None,
        (_, Verdict::Solved) => {
            let story = format!(
                "Legal and finished, but not shortest: it takes {moves}, where {} would do.",
                with_commas(journey.shortest)
            );
            Flaw::new(Fault::Longer, story).with(picture(&start, "the start")).with(wanted)
        }
        _ => {
            let end = picture(&replay.board, &format!("after your {moves}"));
            Flaw::new(Fault::Unfinished, "Legal, but not finished.").with(end).with(wanted)
        }
    };
    let classic = as_classic(exercise, &start, &goal, &hops);
    let mut causes = classic.iter().flat_map(|it| &it.causes);
    Some(Flaw {
        cause: classic.as_ref().and_then(Judgement::likely_cause),
        clue: causes.any(|it| it.kind != Bug::Direction).then_some(Clue::IfRecursive),
        ..flaw
    })
}

pub fn replay(exercise: &Exercise, journey: &Journey, hops: impl Iterator<Item = Hop>) -> Replay {
    let mut replay = Replay::new(board(exercise, &journey.start), routes(exercise));
    for hop in hops {
        replay.play(hop);
    }
    replay
}

pub fn indexes(exercise: &Exercise, letters: &str) -> Vec<usize> {
    letters.chars().map(|peg| exercise.peg_index(peg).expect("pegs are validated")).collect()
}

fn board(exercise: &Exercise, position: &str) -> Board {
    Board::new(exercise.pegs, &indexes(exercise, position))
}

fn routes(exercise: &Exercise) -> Vec<(usize, usize)> {
    let pegs = exercise.allowed.iter().map(|route| indexes(exercise, route));
    pegs.map(|pegs| (pegs[0], pegs[1])).collect()
}

pub fn hop(exercise: &Exercise, value: &Value) -> Option<Hop> {
    // A check's moves come as lines.
    let value = if let Value::Other(line) = value { &transcript::read(line) } else { value };
    let &Value::Move { disk, from, to } = value else { return None };
    Some(Hop { disk: Some(disk), from: exercise.peg_index(from)?, to: exercise.peg_index(to)? })
}

/// The referee's diagnosis, if the puzzle is the classic one.
fn as_classic(exercise: &Exercise, start: &Board, goal: &Board, hops: &[Hop]) -> Option<Judgement> {
    let (start, goal) = (start.towers()?, goal.towers()?);
    let [from, to] = [&start, &goal].map(|it| Peg::ALL.into_iter().find(|&peg| it.all_on(peg)));
    if from? == to? || !exercise.allowed.is_empty() {
        return None;
    }
    let step = |hop: &Hop| Step {
        disk: hop.disk,
        from: Peg::ALL[hop.from],
        to: Peg::ALL[hop.to],
        line: None,
    };
    let classic = Puzzle::Tower { disks: Some(start.disks()), from, to };
    Some(hanoi_referee::judge(&classic, hops.iter().map(step)))
}
