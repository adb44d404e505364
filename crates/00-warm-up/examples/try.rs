//! A function can call itself, on a smaller problem.

fn countdown(n: u64) {
    if n == 0 {
        println!("Go!");
        return;
    }
    println!("{n}");
    countdown(n - 1);
}

fn factorial(n: u64) -> u64 {
    if n == 0 {
        return 1;
    }
    let smaller = factorial(n - 1);
    n * smaller
}

fn main() {
    let n = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    countdown(n);
    let answer = factorial(n);
    println!("The factorial of {n} is {answer}");
}
