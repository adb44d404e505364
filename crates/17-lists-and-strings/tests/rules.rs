use hanoi_lists_and_strings::demo::LESSON;
use hanoi_lists_and_strings::{count, reverse, total, total_from};
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #[test]
    fn every_total_is_that_of_the_standard_library(numbers in vec(0..1_000_000u64, 0..30)) {
        prop_assert_eq!(total(&numbers), numbers.iter().sum::<u64>());
        for index in 0..=numbers.len() {
            prop_assert_eq!(total_from(&numbers, index), numbers[index..].iter().sum::<u64>());
        }
    }

    #[test]
    fn letters_of_any_width_are_counted_and_reversed(text in "[abé塔]{0,20}") {
        for letter in ['a', 'é', 'z'] {
            prop_assert_eq!(count(letter, &text), text.matches(letter).count() as u64);
        }
        prop_assert_eq!(reverse(&text), text.chars().rev().collect::<String>());
    }
}

#[test]
fn each_way_gives_ten_times_a_triangular_number() {
    for size in [0, 1, 2, 8, 9, 100, 1_000] {
        let output = LESSON.output(size).replace(',', "");
        let ending = format!(": {}\n", 10 * size * (size + 1) / 2);
        assert_eq!(output.matches(&ending).count(), 3, "{output}");
    }
}

#[test]
fn the_last_number_is_added_first() {
    let output = LESSON.output(3);
    let sums: Vec<_> = output.lines().filter_map(|line| line.split("]) returns ").nth(1)).collect();
    assert_eq!(sums, ["0: the base case", "30 + 0 = 30", "20 + 30 = 50", "10 + 50 = 60"]);
}
