//! Cut the problem in half, and the recursion stays shallow.

fn sort(items: &[u32]) -> Vec<u32> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let middle = items.len() / 2; // Divide,
    let left = sort(&items[..middle]); // conquer,
    let right = sort(&items[middle..]);
    println!("Merge {left:?} and {right:?}");
    merge(&left, &right) // and combine.
}

fn merge(left: &[u32], right: &[u32]) -> Vec<u32> {
    let mut merged = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < left.len() && j < right.len() {
        if left[i] <= right[j] {
            merged.push(left[i]);
            i += 1;
        } else {
            merged.push(right[j]);
            j += 1;
        }
    }
    merged.extend(&left[i..]);
    merged.extend(&right[j..]);
    merged
}

fn search(items: &[u32], wanted: u32, start: usize, end: usize) -> Option<usize> {
    if start == end {
        return None;
    }
    let middle = (start + end) / 2;
    println!("Look at {}", items[middle]);
    if wanted == items[middle] {
        return Some(middle);
    }
    if wanted < items[middle] {
        return search(items, wanted, start, middle);
    }
    search(items, wanted, middle + 1, end)
}

fn main() {
    let n = std::env::args().nth(1).map_or(8, |text| text.parse().expect("a number"));
    let mut items = Vec::new();
    for number in 1..=n {
        items.push(number * 37 % 100); // Numbers in a mixed order.
    }
    println!("Before: {items:?}");
    let items = sort(&items);
    println!("After: {items:?}");
    match search(&items, 48, 0, items.len()) {
        None => println!("48 is not there"),
        Some(index) => println!("48 is at index {index}"),
    }
}
