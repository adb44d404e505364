use std::ops::Range;
use std::sync::{Condvar, Mutex};

fn check(case: &mut kit::Case) {
    let (moves, workers): (u64, u64) = (case.next(), case.next());
    let (shares, arrival) = (Mutex::new(Vec::new()), Condvar::new());
    let count = |share: Range<u64>| {
        let mut shares = shares.lock().unwrap();
        shares.push(share.clone());
        arrival.notify_all();
        // A share of everything leaves nobody to wait for.
        if share != (0..moves) {
            drop(arrival.wait_while(shares, |shares| (shares.len() as u64) < workers));
        }
        share.filter(|number| number % 2 == 0).count() as u64
    };
    let total: u64 = answer::total(moves, workers, &count);

    let shares = shares.into_inner().unwrap();
    let times = |number: &u64| shares.iter().filter(|share| share.contains(number)).count();
    let lengths = || shares.iter().map(|share| share.clone().count());
    let spread = lengths().max().unwrap_or(0) - lengths().min().unwrap_or(0);
    kit::report(format!("calls of count: {}", shares.len()));
    kit::report(format!("moves left out: {}", (0..moves).filter(|n| times(n) == 0).count()));
    kit::report(format!("moves counted twice: {}", (0..moves).filter(|n| times(n) > 1).count()));
    kit::report(format!("shares differ by at most one: {}", spread <= 1));
    kit::report(format!("total: {total}"));
}
