//! A program that uses the functions and types that a release's lessons and docs show.

use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::{IllegalMove, Move, Towers};
use num_bigint::BigUint;

const TWO_DISKS: [Move; 3] = [
    Move { disk: 1, from: A, to: B },
    Move { disk: 2, from: A, to: C },
    Move { disk: 1, from: B, to: C },
];

fn gathered<T>(solve: impl FnOnce(&mut dyn FnMut(T))) -> Vec<T> {
    let mut all = Vec::new();
    solve(&mut |item| all.push(item));
    all
}

fn big(number: u32) -> BigUint {
    number.into()
}

#[test]
fn pegs_moves_and_towers() {
    assert_eq!((Peg::ALL.map(Peg::index), A.third(C)), ([0, 1, 2], B));
    assert_eq!(TWO_DISKS[0].to_string(), "Move disk 1 from A to B");

    let mut towers = Towers::new(2, A);
    assert_eq!(towers.apply(TWO_DISKS[1]), Err(IllegalMove::NotOnTop { top: 1 }));
    assert_eq!(towers.apply(TWO_DISKS[2]), Err(IllegalMove::EmptyPeg));
    assert_eq!(towers.apply(Move { disk: 1, from: A, to: A }), Err(IllegalMove::SamePeg));
    assert_eq!(towers.apply(TWO_DISKS[0]), Ok(()));
    let refusal = towers.apply(Move { disk: 2, from: A, to: B }).unwrap_err();
    assert_eq!(refusal, IllegalMove::OntoSmaller { top: 1 });
    assert!((&refusal as &dyn std::error::Error).source().is_none());

    assert_eq!((towers.disks(), towers.top(B), towers.on(A)), (2, Some(1), &[2][..]));
    assert_eq!(towers.position(), [A, B]);
    assert_eq!(Towers::from_position(&[A, B]).to_string(), "[2] [1] []");
}

#[test]
fn the_solvers() {
    for moves in [
        gathered(|mut visit| hanoi_recursive::solve(2, A, C, B, &mut visit)),
        gathered(|visit| {
            let mut towers = Towers::new(2, A);
            hanoi_state_printing::solve(2, A, C, B, &mut towers, &mut |step, _| visit(step))
                .unwrap()
        }),
        gathered(|mut visit| hanoi_explicit_stack::solve(2, A, C, B, &mut visit)),
        hanoi_iterator::Moves::collect(hanoi_iterator::moves(2, A, C, B)),
        hanoi_iterator::nested_moves(2, A, C, B).collect(),
        gathered(|mut visit| hanoi_odd_even::solve(2, A, C, B, &mut visit)),
        hanoi_bitwise::moves(2, A, C, B).collect(),
        hanoi_parallel::by_join(2, A, C, B),
        hanoi_parallel::by_number(2, A, C, B),
        gathered(|mut visit| hanoi_any_position::gather(&[A, A], C, &mut visit)),
        gathered(|mut visit| hanoi_any_position::between(&[A, A], &[C, C], &mut visit)),
    ] {
        assert_eq!(moves, TWO_DISKS);
    }
    assert!(hanoi_state_printing::picture(&Towers::new(1, A)).contains('='));
}

#[test]
fn the_stacks() {
    use hanoi_call_stack::{Call, Event, Frame, follow, trace};
    use hanoi_explicit_stack::{Task, perform};

    let events = gathered(|mut visit| trace(1, A, C, B, &mut visit));
    let first = Call { disks: 1, from: A, to: C, spare: B };
    assert_eq!(events[0], Event::Call(first));
    assert_eq!(events[2..4], [Event::Return, Event::Move(Move { disk: 1, from: A, to: C })]);
    let mut frames = Vec::new();
    events[..4].iter().for_each(|&event| follow(&mut frames, event));
    assert!(matches!(frames[..], [Frame { call, step: 2 }] if call == first));

    let mut tasks = Vec::new();
    assert_eq!(perform(Task::Tower { disks: 1, from: A, to: C, spare: B }, &mut tasks), None);
    assert_eq!(perform(Task::Disk(TWO_DISKS[0]), &mut tasks), Some(TWO_DISKS[0]));
    assert_eq!(tasks.len(), 3);
}

#[test]
fn the_counts() {
    assert_eq!(
        [hanoi_counting::by_recurrence(5), hanoi_counting::by_formula(5)],
        [31, 31].map(big)
    );
    assert_eq!(const { hanoi_overflow::count_u64(65) }, None);
    assert_eq!(hanoi_overflow::LEGEND_MOVES, u64::MAX);
}

#[test]
fn moves_without_the_ones_before() {
    use hanoi_any_position::{distance, key_moves, next_move};
    use hanoi_bitwise::{nth_move, position_after};

    assert_eq!(nth_move(2, A, C, B, 2u64), TWO_DISKS[1]);
    assert_eq!(position_after(2, A, C, B, &big(2)), [C, B]);
    assert!(hanoi_parallel::replay(2, A, C, B, |number| TWO_DISKS[number as usize - 1]));
    assert_eq!(key_moves(&[C, B], C), [TWO_DISKS[2]]);
    assert_eq!(next_move(&[A, B], C), Some(TWO_DISKS[1]));
    assert_eq!(distance(&[A, B], C), big(2));
}

#[test]
fn more_pegs() {
    use hanoi_four_pegs::{Move, Peg, count, counts_by_trying, disks_to_park, solve};

    let spares: [Peg; 2] = ['B', 'C'];
    let moves = gathered(|mut visit| solve(3, 'A', 'D', &spares, &mut visit));
    assert_eq!((moves.len(), moves[2]), (5, Move { disk: 3, from: 'A', to: 'D' }));
    assert_eq!((count(6, 4), disks_to_park(6, 4)), (big(17), 3));
    assert_eq!(counts_by_trying(3, 4), [0, 1, 3, 5].map(big));
}
