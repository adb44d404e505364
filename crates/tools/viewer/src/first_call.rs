//! The puzzle that a program's first call asks for, as in `solve(3, "A", "C", "B")`.

use hanoi_trace::{Argument, Event, Kind};

/// How the name of a parameter begins if it holds the start peg.
const START_NAMES: [&str; 6] = ["from", "frm", "src", "source", "start", "orig"];

pub struct Asked {
    pub disks: u32,
    pub start: String,
    /// If not, the start is only the first peg that the call is given.
    pub is_start_named: bool,
}

/// None unless a function is given all three `pegs`, is started once, and has one number that is
/// smaller in every call that it makes to itself.
pub fn asked(events: &[Event], pegs: [&str; 3]) -> Option<Asked> {
    let peg_in = |argument: &Argument| {
        pegs.into_iter().find(|peg| *peg == argument.value.trim_matches(['"', '\'']))
    };
    let has_all = |arguments: &[&Argument]| {
        pegs.iter().all(|&peg| arguments.iter().any(|argument| peg_in(argument) == Some(peg)))
    };
    let has_pegs_and_more =
        |given: &[Argument]| given.len() > 3 && has_all(&given.iter().collect::<Vec<_>>());
    let calls = events.iter().filter_map(call);
    calls.filter(|(_, given)| has_pegs_and_more(given)).take(2).find_map(|(name, given)| {
        let size = shrinking(events, name, given.len())?;
        let others: Vec<&Argument> = (given.iter().enumerate())
            .filter(|&(place, argument)| place != size && peg_in(argument).is_some())
            .map(|(_, argument)| argument)
            .collect();
        let named = others.iter().find(|argument| is_start_name(&argument.name));
        let start = peg_in(named.or(others.first())?)?.into();
        let disks = given[size].value.parse().ok()?;
        has_all(&others).then_some(Asked { disks, start, is_start_named: named.is_some() })
    })
}

fn call(event: &Event) -> Option<(&str, &[Argument])> {
    match &event.kind {
        Kind::Call { function, arguments, resumed: false } => Some((function, arguments)),
        _ => None,
    }
}

/// Which of its `parameters` is smaller each time that `function` calls itself.
fn shrinking(events: &[Event], function: &str, parameters: usize) -> Option<usize> {
    let number = |arguments: &[Argument], place: usize| -> Option<i64> {
        arguments.get(place)?.value.parse().ok()
    };
    let mut places: Vec<usize> = (0..parameters).collect();
    let mut open: Vec<&[Argument]> = Vec::new();
    let mut starts = 0;
    for event in events {
        match &event.kind {
            Kind::Call { function: called, arguments, resumed } if called == function => {
                match open.last() {
                    _ if *resumed => {}
                    Some(outer) => places.retain(|&place| {
                        let numbers = number(arguments, place).zip(number(outer, place));
                        numbers.is_some_and(|(inner, outer)| inner < outer)
                    }),
                    None => starts += 1,
                }
                open.push(arguments);
            }
            Kind::Return { function: left, .. } if left == function => drop(open.pop()),
            _ => {}
        }
    }
    (starts == 1 && places.len() == 1).then(|| places[0])
}

fn is_start_name(name: &str) -> bool {
    let name = name.trim_start_matches('_').to_lowercase();
    START_NAMES.iter().any(|start| name.starts_with(start))
}
