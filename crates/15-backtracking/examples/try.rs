//! Make a choice, explore what follows from it, and undo it.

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
    permutations(3, &mut Vec::new());
}
