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
    countdown(3);
    let answer = factorial(3);
    println!("The factorial of 3 is {answer}");
}
