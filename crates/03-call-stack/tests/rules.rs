use hanoi_call_stack::demo::LESSON;
use hanoi_call_stack::{Call, Event, Frame, follow, trace};
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Peg, Towers};
use proptest::prelude::*;

/// Each event, with the stack just after it.
fn history(disks: u32, from: Peg, to: Peg, spare: Peg) -> Vec<(Event, Vec<Frame>)> {
    let mut stack = Vec::new();
    let mut history = Vec::new();
    trace(disks, from, to, spare, &mut |event| {
        follow(&mut stack, event);
        history.push((event, stack.clone()));
    });
    history
}

/// The number of calls and the deepest stack, among the calls for `smallest` disks or more.
fn calls_and_depth(disks: u32, smallest: u32) -> (usize, usize) {
    let depths: Vec<usize> = history(disks, A, C, B)
        .iter()
        .filter(|(event, _)| matches!(event, Event::Call(call) if call.disks >= smallest))
        .map(|(_, stack)| stack.len())
        .collect();
    (depths.len(), *depths.iter().max().unwrap())
}

/// The stack at each move, as `disks:step` for each frame.
fn stacks_at_moves(disks: u32) -> Vec<String> {
    let brief = |frame: &Frame| format!("{}:{}", frame.call.disks, frame.step);
    history(disks, A, C, B)
        .iter()
        .filter(|(event, _)| matches!(event, Event::Move(_)))
        .map(|(_, stack)| stack.iter().map(brief).collect::<Vec<_>>().join(" "))
        .collect()
}

proptest! {
    #[test]
    fn every_call_moves_its_tower_by_the_rules(
        disks in 0..=6u32,
        pegs in Just(Peg::ALL).prop_shuffle(),
    ) {
        let [from, to, spare] = pegs;
        let mut towers = Towers::new(disks, from);
        let stands_on = |towers: &Towers, size, peg| {
            towers.on(peg).ends_with(&(1..=size).rev().collect::<Vec<u32>>())
        };
        let mut open = Vec::new();
        let mut moves = 0;
        for (event, stack) in history(disks, from, to, spare) {
            match event {
                Event::Call(call) => {
                    prop_assert!(stands_on(&towers, call.disks, call.from));
                    open.push(call);
                }
                Event::Move(step) => {
                    prop_assert_eq!(towers.apply(step), Ok(()));
                    moves += 1;
                }
                Event::Return => {
                    let call = open.pop().unwrap();
                    prop_assert!(stands_on(&towers, call.disks, call.to));
                }
            }
            prop_assert_eq!(&stack.iter().map(|frame| frame.call).collect::<Vec<_>>(), &open);
        }
        prop_assert!(open.is_empty() && towers.all_on(to));
        prop_assert_eq!(moves, (1 << disks) - 1);
    }
}

#[test]
fn a_frame_waits_on_the_call_that_its_step_makes() {
    for (event, stack) in history(5, A, C, B) {
        for pair in stack.windows(2) {
            let Call { disks, from, to, spare } = pair[0].call;
            let expected = match pair[0].step {
                1 => Call { disks: disks - 1, from, to: spare, spare: to },
                3 => Call { disks: disks - 1, from: spare, to, spare: from },
                step => panic!("step {step} makes no call"),
            };
            assert_eq!(pair[1].call, expected);
        }
        if let Event::Move(step) = event {
            let Frame { call, step: reached } = *stack.last().unwrap();
            assert_eq!(reached, 2);
            assert_eq!(step, Move { disk: call.disks, from: call.from, to: call.to });
        }
    }
}

#[test]
fn the_stacks_in_the_lesson() {
    let stacks = stacks_at_moves(3);
    assert_eq!(stacks[..5], ["3:1 2:1 1:2", "3:1 2:2", "3:1 2:3 1:2", "3:2", "3:3 2:1 1:2"]);
    assert_eq!(stacks_at_moves(4)[11], "4:3 3:2");
}

#[test]
fn base_case_zero_doubles_the_calls_and_adds_a_frame() {
    for disks in 1..=10 {
        let n = disks as usize;
        assert_eq!(calls_and_depth(disks, 0), ((2 << n) - 1, n + 1));
        assert_eq!(calls_and_depth(disks, 1), ((1 << n) - 1, n));
    }
    assert_eq!((calls_and_depth(3, 0), calls_and_depth(3, 1)), ((15, 4), (7, 3)));
    assert_eq!(calls_and_depth(10, 0), (2047, 11));
    assert!(LESSON.output(10).ends_with("2,047 calls, with at most 11 frames on the stack\n"));
}

#[test]
fn the_top_call_has_three_steps_for_any_tower() {
    for disks in 1..=9 {
        assert_eq!(LESSON.output(disks).matches("after step").count(), 3);
    }
}

#[test]
fn four_calls_come_first_and_every_move_follows_a_return() {
    let events: Vec<Event> = history(3, A, C, B).into_iter().map(|(event, _)| event).collect();
    assert_eq!(events.iter().position(|event| !matches!(event, Event::Call(_))), Some(4));
    for pair in events.windows(2).filter(|pair| matches!(pair[1], Event::Move(_))) {
        assert_eq!(pair[0], Event::Return);
    }
}

#[test]
fn the_frames_are_shown_while_they_fit_the_screen() {
    assert!(LESSON.output(5).lines().all(|line| line.len() <= 80));
    assert!(LESSON.output(5).contains("5 disks") && !LESSON.output(6).contains("6 disks"));
}
