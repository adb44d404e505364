//! What holds for any change to a list, and for any bytes at all.

use crate::common::generator::{any_move, printers, wordings};
use crate::common::{DIGITS, LETTERS, print, read_with, solution};
use hanoi_core::{Move, Peg};
use hanoi_notation::Options;
use hanoi_referee::Verdict;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const WORDINGS: &[(&str, [&str; 3])] = &[
    ("Move disk $d from $f to $t\n", LETTERS),
    ("Disk $d: $f → $t\n", LETTERS),
    ("$f→$t, ", LETTERS),
    ("$f $t\n", DIGITS),
    ("$k,$d,$f,$t\n", LETTERS),
    ("$d $f $t\n", DIGITS),
    ("{\"disk\":$d,\"from\":\"$f\",\"to\":\"$t\"}\n", LETTERS),
];

/// Pieces of real lists, which get much further into the reader than random bytes do.
const SCRAPS: &str = "(Move |disk | from | to |[ABC]|[abc]|[0-3]|99999999999|->|<-|[ ,:\\[\\]()]|\n|\n|é|塔|\r|\x1b){0,60}";

proptest! {
    #[test]
    fn no_change_to_a_solution_is_optimal(
        (template, names) in select(WORDINGS),
        disks in 1..6u32,
        changes in prop::collection::vec((0..4, any::<Index>(), 1..6u32, select(&Peg::ALL[..]), select(&Peg::ALL[..])), 1..4),
    ) {
        let mut moves = solution(disks);
        for (kind, index, disk, from, to) in changes {
            let place = index.index(moves.len() + 1);
            let end = moves.len().min(place + 1);
            // Two disks have too few numbers to show that a changed one is still a disk's.
            let disk = moves.get(place).filter(|_| disks < 3).map_or(disk, |step| step.disk);
            match kind {
                0 => drop(moves.drain(place..end)),
                1 => moves.insert(place, Move { disk, from, to }),
                2 => drop(moves.splice(place..end, [Move { disk, from, to }])),
                _ => moves[place.saturating_sub(1)..end].reverse(),
            }
        }
        let text = print(template, names, &moves);
        let (from, to) = (Some(names[0].into()), Some(names[2].into()));
        let options = Options { disks: Some(disks), from, to, ..Options::default() };
        // Changes can cancel out.
        prop_assert!(text == print(template, names, &solution(disks)) || !is_optimal(&text, &options), "{}", text);
    }

    #[test]
    fn a_solution_with_one_more_move_is_never_optimal(
        printer in printers(),
        (disks, extra) in (3..5u32).prop_flat_map(|disks| (Just(disks), any_move(disks))),
        wording in select(wordings()),
        place in prop_oneof![Just(0), Just(1), Just(usize::MAX - 1), Just(usize::MAX), 2..16usize],
    ) {
        let mut pieces = printer.pieces(disks, &solution(disks));
        let last = pieces.len();
        let place = if place > 16 { last - (usize::MAX - place) } else { place % last };
        pieces.insert(place, format!("\n{}\n", print(wording, printer.names, &[extra])));

        let text = pieces.concat();
        let is_outside = place <= 1 || place >= last - 1;
        let is_title = is_outside && (extra.from == Peg::A || !wording.contains("$f")) && extra.to == Peg::C;
        prop_assert!(is_title || !is_optimal(&text, &Options::default()), "{}", text);
    }

    #[test]
    fn arbitrary_bytes_cause_no_panic(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        explain(&bytes, &Options::default())?;
    }

    #[test]
    fn scraps_of_lists_cause_no_panic(
        text in SCRAPS,
        pattern in prop::option::of("(\\{(from|to|disk|)\\}| to |[ ,é]|\\\\n){2,5}"),
        disks in prop::option::of(0..4u32),
    ) {
        let pattern = pattern.and_then(|pattern| pattern.parse().ok());
        explain(text.as_bytes(), &Options { disks, pattern, ..Options::default() })?;
    }
}

/// Whatever happens, there is something to say about it.
fn explain(bytes: &[u8], options: &Options) -> Result<(), TestCaseError> {
    let result = read_with(bytes, options);
    let said = result.map_or_else(|error| error.to_string(), |(_, checked)| checked.explain());
    prop_assert!(!said.is_empty());
    Ok(())
}

fn is_optimal(text: &str, options: &Options) -> bool {
    read_with(text, options).is_ok_and(|(_, checked)| checked.judgement.verdict == Verdict::Optimal)
}
