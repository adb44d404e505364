//! The answer to the lesson's last challenge.

fn digit_sum(n: u64) -> u64 {
    if n == 0 {
        return 0;
    }
    digit_sum(n / 10) + n % 10
}

fn main() {
    let answer = digit_sum(1883);
    println!("The digits of 1883 add up to {answer}");
}
