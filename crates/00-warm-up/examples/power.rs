//! A power is the number, times a smaller power.

fn power(number: u64, count: u64) -> u64 {
    if count == 0 {
        return 1;
    }
    number * power(number, count - 1)
}

fn main() {
    let answer = power(3, 4);
    println!("3 to the power 4 is {answer}");
}
