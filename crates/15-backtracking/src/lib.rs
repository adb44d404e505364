//! Make a choice, explore what follows from it, and undo it.

use std::collections::BTreeSet;

/// Some of the items. Each item is a number, from 1 up.
pub type Set = BTreeSet<usize>;

/// Hands `visit` every subset of the items 1 to `n`. `chosen` starts empty.
pub fn subsets(n: usize, chosen: &mut Set, visit: &mut impl FnMut(&Set)) {
    if n == 0 {
        visit(chosen);
        return;
    }
    subsets(n - 1, chosen, visit); // First leave item n out. Then
    chosen.insert(n); // choose it,
    subsets(n - 1, chosen, visit); // explore,
    chosen.remove(&n); // and undo the choice.
}

/// The same subsets, in an order that changes only one item at each step.
pub fn gray_subsets(n: usize, chosen: &mut Set, visit: &mut impl FnMut(&Set)) {
    if n == 0 {
        visit(chosen);
        return;
    }
    gray_subsets(n - 1, chosen, visit);
    if chosen.contains(&n) {
        chosen.remove(&n);
    } else {
        chosen.insert(n);
    }
    gray_subsets(n - 1, chosen, visit);
}

/// Hands `visit` every order of the items 1 to `n`. Start with an empty `order`.
pub fn permutations(n: usize, order: &mut Vec<usize>, visit: &mut impl FnMut(&[usize])) {
    if order.len() == n {
        visit(order);
        return;
    }
    for item in 1..=n {
        if !order.contains(&item) {
            order.push(item); // Choose,
            permutations(n, order, visit); // explore,
            order.pop(); // and undo.
        }
    }
}

mod queens;
pub use queens::queens;

#[doc(hidden)]
pub mod demo;
