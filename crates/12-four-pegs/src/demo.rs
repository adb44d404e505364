use hanoi_core::Peg::A;
use hanoi_lesson::{Lesson, Limit, MAX_PRINTED_DISKS, Output, files};
use hanoi_text::{plural, with_commas};

use crate::{Move, count, disks_to_park, solve};

pub const LESSON: Lesson = Lesson {
    number: 12,
    name: "four-pegs",
    summary: "Park some disks, and move the rest with one peg fewer.",
    limit: Limit::Disks(MAX_PRINTED_DISKS),
    listing: ("src/lib.rs", "fn move_pile"),
    question: |_| "20 disks take about a million moves on three pegs. And on four?".into(),
    short_question: "is it best to park no disks, some, or as many as we can?",
    demo,
    technique: None,
    files: files![
        "README.md",
        "src/lib.rs",
        "examples/try.rs",
        "languages/four_pegs.py",
        "languages/FourPegs.java",
        "src/table.rs",
        "src/groups.rs",
        "languages/table.py",
        "languages/Table.java",
        "tests/snapshots/output__try.snap",
        "figures/parking.svg"
    ],
};

fn demo(disks: u32, out: &mut Output) {
    out.set_out(&vec![A; disks as usize], 4);
    let mut total = 0;
    solve(disks, 'A', 'D', &['B', 'C'], &mut |Move { disk, from, to }| {
        out.moved(disk, ('A'..to).count());
        writeln!(out, "Move disk {disk} from {from} to {to}");
        total += 1;
    });
    writeln!(out, "Total moves: {total} (three pegs take {})\n", with_commas(count(disks, 3)));
    if disks > 1 {
        compare_splits(disks, out);
        writeln!(out);
    }
    compare_pegs(out);
}

fn compare_splits(disks: u32, out: &mut Output) {
    for parked in 1..disks {
        let (small, large) = (count(parked, 4), count(disks - parked, 3));
        let total = 2u32 * &small + &large;
        let mark = if parked == disks_to_park(disks, 4) { "  <- chosen" } else { "" };
        let (parked, large, total) =
            (plural(parked, "disk"), with_commas(large), with_commas(total));
        writeln!(out, "Parking {parked} takes {small} + {large} + {small} = {total}{mark}");
    }
}

fn compare_pegs(out: &mut Output) {
    writeln!(out, "Disks  {:>26}  {:>6}  {:>6}", "3 pegs", "4 pegs", "5 pegs");
    for disks in [3, 4, 5, 10, 20, 64] {
        let [three, four, five] = [3, 4, 5].map(|pegs| with_commas(count(disks, pegs)));
        writeln!(out, "{disks:>5}  {three:>26}  {four:>6}  {five:>6}");
    }
    writeln!(out, "Proved fewest for 3 and 4 pegs; the best known for 5.");
}
