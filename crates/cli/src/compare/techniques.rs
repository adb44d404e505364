//! The class's summary: whether each technique agrees, and how fast it is.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use hanoi_course::Trial;
use hanoi_lesson::{MAX_PRINTED_DISKS, Technique};
use hanoi_text::{plural, table, with_commas, wrap};

use crate::print::say;

/// Enough moves that starting a technique costs nothing beside making them.
const DISKS: u32 = 16;
/// Each technique is run again and again for this long.
const TIMING: Duration = Duration::from_millis(100);

/// Prints the table, and returns whether all agree.
pub fn compare(disks: Option<u32>) -> Result<bool> {
    let disks = disks.unwrap_or(DISKS);
    ensure!(
        (1..=MAX_PRINTED_DISKS).contains(&disks),
        "the table times every move, so it takes 1 to {MAX_PRINTED_DISKS} disks; try {DISKS}"
    );
    let mut rows =
        vec![["Technique", "Moves", "Agrees", "Time per move"].map(String::from).to_vec()];
    let mut faults = Vec::new();
    for (name, technique) in hanoi_course::techniques() {
        let Trial { moves, fault } = hanoi_course::judge(name, technique, disks);
        let nanoseconds = fastest_run(technique, disks).as_nanos() as f64 / moves.max(1) as f64;
        let agrees = if fault.is_none() { "yes" } else { "no" };
        let time = format!("{nanoseconds:>10.1} ns");
        rows.push(vec![name.into(), with_commas(moves), agrees.into(), time]);
        faults.extend(fault);
    }
    let build = if cfg!(debug_assertions) {
        "a debug build. For the speed that Rust can reach, run `cargo run --release -- compare`"
    } else {
        "a release build"
    };
    let note =
        format!("Timed just now for {}, without printing, in {build}.", plural(disks, "disk"));
    let notes = [&[note][..], &faults].concat().join("\n\n");
    say(&format!("{}\n\n{}", table(&rows), wrap(&notes)))?;
    Ok(faults.is_empty())
}

/// The fastest run is the one that the rest of the machine disturbed least.
fn fastest_run(technique: Technique, disks: u32) -> Duration {
    let (start, mut fastest) = (Instant::now(), Duration::MAX);
    while start.elapsed() < TIMING {
        let run = Instant::now();
        technique(disks, &mut |step| {
            black_box(step);
        });
        fastest = fastest.min(run.elapsed());
    }
    fastest
}
