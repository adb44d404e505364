use hanoi_backtracking::demo::LESSON;
use hanoi_backtracking::{Set, gray_subsets, permutations, queens, subsets};
use hanoi_core::Peg::{A, B, C};

/// Bit 0 is item 1.
fn from_bits(bits: usize) -> Set {
    (1..=16).filter(|item| bits >> (item - 1) & 1 == 1).collect()
}

fn all_orders(n: usize) -> Vec<Vec<usize>> {
    let (mut order, mut found) = (Vec::new(), Vec::new());
    permutations(n, &mut order, &mut |order| found.push(order.to_vec()));
    assert!(order.is_empty(), "every choice is undone");
    found
}

fn all_boards(n: usize) -> Vec<Vec<usize>> {
    let (mut placed, mut found) = (Vec::new(), Vec::new());
    queens(n, &mut placed, &mut |placed| found.push(placed.to_vec()));
    assert!(placed.is_empty(), "every choice is undone");
    found
}

#[test]
fn the_subsets_come_in_the_order_of_binary_counting() {
    for n in 0..=10 {
        let (mut chosen, mut found) = (Set::new(), Vec::new());
        subsets(n, &mut chosen, &mut |set| found.push(set.clone()));
        assert_eq!(found, Vec::from_iter((0..1 << n).map(from_bits)));
        assert!(chosen.is_empty(), "every choice is undone");
    }
}

#[test]
fn in_gray_code_order_the_item_that_changes_is_the_disk_that_moves() {
    for n in 0..=10 {
        let (mut found, mut disks) = (Vec::new(), Vec::new());
        gray_subsets(n, &mut Set::new(), &mut |set| found.push(set.clone()));
        assert_eq!(found, Vec::from_iter((0..1 << n).map(|k| from_bits(k ^ (k >> 1)))));
        hanoi_recursive::solve(n as u32, A, C, B, &mut |step| disks.push(step.disk as usize));
        let changes = found.windows(2).flat_map(|pair| &pair[0] ^ &pair[1]);
        assert_eq!(Vec::from_iter(changes), disks);
    }
}

#[test]
fn every_permutation_comes_once() {
    for n in 0..=7 {
        let orders = all_orders(n);
        assert_eq!(orders.len(), (1..=n).product());
        assert!(orders.is_sorted_by(|a, b| a < b));
        for mut order in orders {
            order.sort();
            assert_eq!(order, Vec::from_iter(1..=n));
        }
    }
}

#[test]
fn the_queens_have_the_published_counts() {
    let counts = Vec::from_iter((0..=9).map(|n| all_boards(n).len()));
    assert_eq!(counts, [1, 1, 0, 0, 2, 10, 4, 40, 92, 352]); // OEIS A000170.
}

#[test]
fn the_solutions_are_the_permutations_that_use_no_diagonal_twice() {
    for n in 0..=7 {
        let mut expected = all_orders(n);
        expected.retain(|columns| {
            let rising = Set::from_iter((0..n).map(|row| columns[row] + row));
            let falling = Set::from_iter((0..n).map(|row| columns[row] + n - row));
            rising.len() == n && falling.len() == n
        });
        assert_eq!(all_boards(n), expected);
    }
}

#[test]
fn the_output_states_the_counts_and_draws_a_solution() {
    let opening = "Subsets: 256. Permutations: 40,320. Ways for queens: 92.\n";
    assert!(LESSON.output(8).starts_with(opening));
    let output = LESSON.output(3);
    assert!(output.starts_with("Subsets: 8. Permutations: 6. Ways for queens: 0.\n"));
    let columns =
        output.lines().filter_map(|line| line.split_whitespace().position(|word| word == "Q"));
    assert_eq!(Vec::from_iter(columns.map(|index| index + 1)), all_boards(4)[0]);
}
