use std::ops::Range;
use std::thread;

/// Shares the numbers `0..moves` among `workers` threads, and adds up the `count` of each share.
pub fn total(moves: u64, workers: u64, count: &(impl Fn(Range<u64>) -> u64 + Sync)) -> u64 {
    let edge = |worker: u64| moves * worker / workers;
    thread::scope(|scope| {
        let start = |worker| scope.spawn(move || count(edge(worker)..edge(worker + 1)));
        // Start every thread before waiting for any.
        let threads: Vec<_> = (0..workers).map(start).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).sum()
    })
}
