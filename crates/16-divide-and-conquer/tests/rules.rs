mod common;

use common::{comparisons_to_sort, probes};
use hanoi_divide_and_conquer::demo::{LESSON, hardest_order};
use hanoi_divide_and_conquer::{binary_search, merge_sort};
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #[test]
    fn merge_sort_agrees_with_the_standard_sort(items in vec(0..30u32, 0..60)) {
        let mut expected = items.clone();
        expected.sort();
        prop_assert_eq!(merge_sort(&items), expected);
    }

    #[test]
    fn binary_search_finds_exactly_what_is_there(mut items in vec(0..30u32, 0..40), wanted in 0..30u32) {
        items.sort();
        let found = binary_search(&items, &wanted).map(|index| items[index]);
        prop_assert_eq!(found, items.contains(&wanted).then_some(wanted));
    }
}

#[test]
fn equal_items_keep_their_order() {
    // References compare by their values, and can be told apart by their addresses.
    let items = [1, 0, 1, 0, 0, 1, 1];
    let sorted = merge_sort(&items.each_ref());
    for (item, index) in sorted.into_iter().zip([1, 3, 4, 0, 2, 5, 6]) {
        assert!(std::ptr::eq(item, &items[index]));
    }
}

/// OEIS A001855: the sum of log k, each rounded up, for k from 1 to n.
fn most_to_sort(n: u32) -> usize {
    (1..=n).map(|k| k.next_power_of_two().ilog2() as usize).sum()
}

fn most_to_search(n: u32) -> usize {
    let odd_numbers = Vec::from_iter((0..n).map(|k| 2 * k + 1));
    (0..=2 * n).map(|wanted| probes(&odd_numbers, wanted).len()).max().unwrap()
}

#[test]
fn the_hardest_order_takes_the_published_number_of_comparisons() {
    assert_eq!([1, 2, 3, 4, 5, 6, 7, 8].map(most_to_sort), [0, 1, 3, 5, 8, 11, 14, 17]);
    for n in 0..=130 {
        assert_eq!(comparisons_to_sort(&hardest_order(&Vec::from_iter(1..=n))), most_to_sort(n));
    }
    assert_eq!(most_to_sort(64), 321);
    assert!(most_to_sort(1_000_000) < 20_000_000);
}

#[test]
fn no_list_of_five_items_is_harder() {
    let lists =
        (0..5u32.pow(5)).map(|code| [0, 1, 2, 3, 4].map(|place| code / 5u32.pow(place) % 5));
    assert_eq!(lists.map(|items| comparisons_to_sort(&items)).max(), Some(most_to_sort(5)));
}

#[test]
fn the_table_gives_the_most_comparisons() {
    for n in [0, 1, 2, 3, 8, 20, 64, 1_000] {
        let output = LESSON.output(n).replace(',', "");
        let row = output.lines().find(|line| line.starts_with('>')).unwrap();
        let row = row.split_whitespace().collect::<Vec<_>>().join(" ");
        let moves = if n <= 64 { (2u128.pow(n) - 1).to_string() } else { format!("2^{n} - 1") };
        assert_eq!(row, format!("> {n} {} {} {moves}", most_to_search(n), most_to_sort(n)));
    }
}

#[test]
fn the_merges_in_the_output_add_up() {
    for n in 0..=10 {
        let output = LESSON.output(n);
        let counts = output.lines().filter_map(|line| line.split_once("]: ")?.1.split(' ').next());
        assert_eq!(
            counts.map(|count| count.parse::<usize>().unwrap()).sum::<usize>(),
            most_to_sort(n)
        );
    }
}

#[test]
fn a_million_items_take_20_probes_and_a_hundred_take_7() {
    assert_eq!(probes(&Vec::from_iter(1..=1_000_000), 1).len(), 20);
    assert_eq!(most_to_search(100), 7);
    // A search for the first item always keeps the numbers below its last guess.
    let left = probes(&Vec::from_iter(1..=100), 1).into_iter().map(|guess| guess - 1);
    assert_eq!(Vec::from_iter(left), [50, 25, 12, 6, 3, 1, 0]);
}

#[test]
fn the_merge_by_hand_takes_three_comparisons() {
    let halves = comparisons_to_sort(&[2, 4]) + comparisons_to_sort(&[1, 3]);
    assert_eq!(comparisons_to_sort(&[2, 4, 1, 3]) - halves, 3);
}

#[test]
fn a_list_that_is_not_sorted_gives_a_wrong_answer() {
    assert_eq!(probes(&[3, 1, 2], 3), [1, 2]);
    assert_eq!(binary_search(&[3, 1, 2], &3), None);
}
