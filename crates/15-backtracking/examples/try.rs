//! Make a choice, explore what follows from it, and undo it.

fn subsets(n: usize, chosen: &mut Vec<usize>) {
    if n == 0 {
        println!("{chosen:?}");
        return;
    }
    subsets(n - 1, chosen); // First leave item n out. Then
    chosen.push(n); // choose it,
    subsets(n - 1, chosen); // explore,
    chosen.pop(); // and undo the choice.
}

fn permutations(n: usize, order: &mut Vec<usize>) {
    if order.len() == n {
        println!("{order:?}");
        return;
    }
    for item in 1..=n {
        if !order.contains(&item) {
            order.push(item); // Choose,
            permutations(n, order); // explore,
            order.pop(); // and undo.
        }
    }
}

fn main() {
    let n = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    println!("Subsets:");
    subsets(n, &mut Vec::new());
    println!("Permutations:");
    permutations(n, &mut Vec::new());
}
