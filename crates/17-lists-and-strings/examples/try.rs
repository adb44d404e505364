//! A list is its first item, and then a shorter list.

fn total(numbers: &[u64]) -> u64 {
    if numbers.is_empty() {
        return 0;
    }
    numbers[0] + total(&numbers[1..])
}

fn count(letter: char, text: &str) -> u64 {
    if text.is_empty() {
        return 0;
    }
    let in_rest = count(letter, &text[1..]);
    if text.starts_with(letter) {
        return in_rest + 1;
    }
    in_rest
}

fn reverse(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    reverse(&text[1..]) + &text[..1]
}

fn total_from(numbers: &[u64], index: usize) -> u64 {
    if index == numbers.len() {
        return 0;
    }
    numbers[index] + total_from(numbers, index + 1)
}

fn total_by_loop(numbers: &[u64]) -> u64 {
    let mut so_far = 0;
    let mut index = 0;
    while index < numbers.len() {
        so_far += numbers[index];
        index += 1;
    }
    so_far
}

fn main() {
    let size = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    let mut numbers = Vec::new();
    for n in 1..=size {
        numbers.push(10 * n);
    }
    println!("By a loop: {}", total_by_loop(&numbers));
    println!("By an index: {}", total_from(&numbers, 0));
    println!("By first and rest: {}", total(&numbers));
    println!("Count of s: {}", count('s', "stressed"));
    println!("Reversed: {}", reverse("stressed"));
}
