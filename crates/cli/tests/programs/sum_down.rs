fn sum_down(n: i32) -> i32 {
    if n == 0 { 0 } else { n + sum_down(n - 2) }
}

fn main() {
    println!("{}", sum_down(5));
}
