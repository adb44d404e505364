use hanoi_warm_up::demo::LESSON;
use hanoi_warm_up::{factorial, factorial_tail};

fn by_loop(n: u64) -> u64 {
    (1..=n).product()
}

#[test]
fn the_factorials_are_the_published_ones() {
    // OEIS A000142.
    assert_eq!([0, 1, 2, 3, 4, 5, 10].map(factorial), [1, 1, 2, 6, 24, 120, 3_628_800]);
    assert_eq!(factorial(20), 2_432_902_008_176_640_000);
}

#[test]
fn both_functions_agree_with_a_loop() {
    for n in 0..=20 {
        assert_eq!(factorial(n), by_loop(n));
        assert_eq!(factorial_tail(n, 1), by_loop(n));
    }
    assert_eq!(factorial_tail(3, 10), 60);
}

#[test]
fn a_u64_holds_no_factorial_past_that_of_20() {
    assert_eq!(factorial(20).checked_mul(21), None);
    assert!(LESSON.limit.check(20).is_ok() && LESSON.limit.check(21).is_err());
}

#[test]
fn the_output_goes_down_and_comes_back_up() {
    for size in 0..=20 {
        let (n, output) = (u64::from(size), LESSON.output(size).replace(',', ""));
        let parts: Vec<Vec<&str>> =
            output.split("\n\n").map(|part| part.lines().map(str::trim).collect()).collect();

        let mut opening: Vec<String> = (1..=n).rev().map(|k| k.to_string()).collect();
        opening.extend(["Go!".to_owned(), format!("The factorial of {n} is {}", by_loop(n))]);
        assert_eq!(parts[0], opening);

        let waits = |k| format!("factorial({k}) waits for factorial({})", k - 1);
        let returns =
            |k| format!("factorial({k}) returns {k} x {} = {}", by_loop(k - 1), by_loop(k));
        let mut calls: Vec<String> = (1..=n).rev().map(waits).collect();
        calls.push("factorial(0) returns 1: the base case".to_owned());
        calls.extend((1..=n).map(returns));
        assert_eq!(parts[1], calls);

        for (k, line) in (0..=n).rev().zip(&parts[2][1..]) {
            let product = by_loop(n) / by_loop(k);
            assert!(line.starts_with(&format!("factorial_tail({k} {product}) ")), "{line}");
            assert!(line.ends_with(&format!(" {product}")), "{line}");
        }
    }
}
