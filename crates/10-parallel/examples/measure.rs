//! Times each job on one thread and on all of them. Close other programs, and run:
//!
//! `cargo run --release -p hanoi-parallel --example measure`

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use hanoi_bitwise::nth_move;
use hanoi_core::Peg::{A, B, C};
use hanoi_lesson::Output;
use hanoi_parallel::{by_join, by_number, replay};
use hanoi_text::plural;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

const DISKS: u32 = 24;
/// Other programs can only slow a run down, so we keep the best of several.
const RUNS: u32 = 7;

fn main() -> Result<(), Box<dyn Error>> {
    if cfg!(debug_assertions) {
        return Err("a debug build says little about speed; add --release".into());
    }
    let one = ThreadPoolBuilder::new().num_threads(1).build()?;
    let all = ThreadPoolBuilder::new().build()?;
    let threads = plural(all.current_num_threads(), "thread");

    // `black_box` hides a value from the optimiser, which might otherwise skip the work.
    let disks = black_box(DISKS);
    let jobs: [(&str, &(dyn Fn() + Sync)); 4] = [
        ("replay", &|| assert!(replay(disks, A, C, B, |number| nth_move(disks, A, C, B, number)))),
        ("by_number", &|| drop(black_box(by_number(disks, A, C, B)))),
        ("by_join", &|| drop(black_box(by_join(disks, A, C, B)))),
        ("one pipe", &|| write_to_one_pipe(disks).expect("a working pipe")),
    ];
    print(&format!("{DISKS} disks, best of {RUNS} runs"));
    print(&format!("{:<9}  {:>10}  {threads:>10}  speed-up", "job", "1 thread"));
    for (name, job) in jobs {
        let (mut alone, mut shared) = (Duration::MAX, Duration::MAX);
        for _ in 0..RUNS {
            alone = alone.min(time(&one, job));
            shared = shared.min(time(&all, job));
        }
        let speed_up = alone.div_duration_f64(shared);
        print(&format!("{name:<9}  {alone:>10.1?}  {shared:>10.1?}  {speed_up:>7.2}x"));
    }
    Ok(())
}

fn time(pool: &ThreadPool, job: &(dyn Fn() + Sync)) -> Duration {
    let start = Instant::now();
    pool.install(job);
    start.elapsed()
}

/// Sends a line for each move to one reader. The text is ready-made, so only the pipe is timed.
fn write_to_one_pipe(disks: u32) -> io::Result<()> {
    const LINES: usize = 2048;
    let block = "Move disk 1 from A to C\n".repeat(LINES);
    let (mut reader, writer) = io::pipe()?;
    let reading = thread::spawn(move || io::copy(&mut reader, &mut io::sink()));
    let blocks = 2usize.pow(disks) / LINES;
    (0..blocks).into_par_iter().try_for_each(|_| (&writer).write_all(block.as_bytes()))?;
    drop(writer); // Tells the reader that there is no more.
    reading.join().expect("the reader does not panic")?;
    Ok(())
}

fn print(line: &str) {
    Output::write_to(io::stdout(), |out| writeln!(out, "{line}"));
}
