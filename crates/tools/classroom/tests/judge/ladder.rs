//! Tries the exercises of lessons 0, 1 and 13 to 16 with right answers that are not our solutions.

use hanoi_classroom::{AnswerLanguage, CAPS, Judge, catalogue::Choice};

use crate::{PYTHON, RUST};

#[track_caller]
fn assert_passes(language: AnswerLanguage, name: &str, answer: &str) {
    let choice = Choice { only: vec![name.into()], language: Some(language), ..Choice::default() };
    let exercise = &choice.exercises().unwrap()[0];
    let outcome = Judge::new(CAPS).judge(exercise, answer, &|| false).unwrap();
    assert!(outcome.is_passed(), "{name}:\n{answer}\n{outcome:#?}");
}

/// The function in the task of `predict-returns`, with its calls counted.
fn mystery(n: u64, calls: &mut u32) -> u64 {
    *calls += 1;
    if n == 0 {
        return 1;
    }
    let smaller = mystery(n - 1, calls);
    2 * smaller + n
}

#[test]
fn the_prediction_agrees_with_its_function() {
    let mut calls = 0;
    let (one, three) = (mystery(1, &mut 0), mystery(3, &mut calls));
    let sheet = format!("mystery(1): {one}\nmystery(3): {three}\ncalls: {calls}\n");
    assert_passes(RUST, "predict-returns", &sheet);
}

#[test]
#[ignore = "slow"]
fn other_styles_pass_in_rust() {
    for (name, answer) in IN_RUST {
        assert_passes(RUST, name, answer);
    }
}

#[test]
#[ignore = "needs Python"]
fn other_styles_pass_in_python() {
    for (name, answer) in IN_PYTHON {
        assert_passes(PYTHON, name, answer);
    }
}

const IN_RUST: &[(&str, &str)] = &[
    (
        "pyramid",
        "// The base case is at 1.
        pub fn pyramid(layers: u64) -> u64 {
            if layers == 1 { 1 } else { layers * layers + pyramid(layers - 1) }
        }",
    ),
    (
        "pyramid",
        "// A helper counts up, and carries the total.
        pub fn pyramid(layers: u64) -> u64 {
            fn add(side: u64, layers: u64, total: u64) -> u64 {
                if side > layers { total } else { add(side + 1, layers, total + side * side) }
            }
            add(1, layers, 0)
        }",
    ),
    (
        "reverse-digits",
        "// The base case is one digit.
        pub fn reverse(n: u64, so_far: u64) -> u64 {
            let longer = so_far * 10 + n % 10;
            if n < 10 { longer } else { reverse(n / 10, longer) }
        }",
    ),
    (
        "palindrome",
        "// It reverses the word by recursion.
        pub fn is_palindrome(word: &str) -> bool {
            backwards(word) == word
        }
        fn backwards(word: &str) -> String {
            if word.is_empty() { String::new() } else { backwards(&word[1..]) + &word[..1] }
        }",
    ),
    (
        "ruler",
        "// The base case is at 1.
        pub fn ruler(height: u32, visit: &mut impl FnMut(u32)) {
            if height == 1 {
                return visit(1);
            }
            ruler(height - 1, visit);
            visit(height);
            ruler(height - 1, visit);
        }",
    ),
    (
        "folder-size",
        "// Two functions call each other, one of them through an iterator.
        pub enum Entry { File(u64), Folder(Vec<Entry>) }
        pub fn total_size(entry: &Entry) -> u64 {
            match entry {
                Entry::File(size) => *size,
                Entry::Folder(children) => add_up(children),
            }
        }
        fn add_up(children: &[Entry]) -> u64 {
            children.iter().map(total_size).sum()
        }",
    ),
    (
        "grid-paths",
        "// The memo is a table, and the only base case is the goal.
        pub fn paths(right: u32, down: u32) -> u64 {
            let (right, down) = (right as usize, down as usize);
            count(right, down, &mut vec![vec![0; down + 1]; right + 1])
        }
        fn count(right: usize, down: usize, memo: &mut Vec<Vec<u64>>) -> u64 {
            if right + down == 0 {
                return 1;
            }
            if memo[right][down] == 0 {
                let first = if right > 0 { count(right - 1, down, memo) } else { 0 };
                let second = if down > 0 { count(right, down - 1, memo) } else { 0 };
                memo[right][down] = first + second;
            }
            memo[right][down]
        }",
    ),
    (
        "pick-sum",
        "// Each call returns its answers, so there is nothing to undo.
        pub fn picks(numbers: &[u32], target: u32) -> Vec<Vec<u32>> {
            let Some((&last, rest)) = numbers.split_last() else {
                return if target == 0 { vec![vec![]] } else { vec![] };
            };
            let mut found = if last <= target { picks(rest, target - last) } else { vec![] };
            found.iter_mut().for_each(|subset| subset.insert(0, last));
            [found, picks(rest, target)].concat()
        }",
    ),
    (
        "fast-power",
        "// It squares on the way down.
        pub fn power(base: u64, exponent: u64) -> u64 {
            match exponent {
                0 => 1,
                1 => base,
                _ if exponent % 2 == 1 => base * power(base, exponent - 1) % 1_000_000,
                _ => power(base * base % 1_000_000, exponent / 2),
            }
        }",
    ),
];

const IN_PYTHON: &[(&str, &str)] = &[
    (
        "pyramid",
        "# The base case is at 1, and a second parameter carries the total.
def pyramid(layers, total=0):
    return total + 1 if layers == 1 else pyramid(layers - 1, total + layers**2)",
    ),
    (
        "pyramid",
        "# The cache outlives each case, so later cases stop early.
from functools import cache
@cache
def pyramid(layers):
    return layers**2 + pyramid(layers - 1) if layers else 0",
    ),
    (
        "palindrome",
        "# An inner function moves two indexes.
def is_palindrome(word):
    def between(low, high):
        return low >= high or (word[low] == word[high] and between(low + 1, high - 1))
    return between(0, len(word) - 1)",
    ),
    (
        "ruler",
        "# A helper makes one call, and uses its result twice.
def ruler(height, visit):
    for mark in marks(height):
        visit(mark)
def marks(height):
    half = marks(height - 1) if height > 1 else []
    return half + [height] + half",
    ),
    (
        "folder-size",
        "# There is no call for a file.
def total_size(entry):
    if isinstance(entry, int):
        return entry
    return sum(it if isinstance(it, int) else total_size(it) for it in entry)",
    ),
    (
        "mirror",
        "# Its own class is not a dataclass.
class Branch:
    def __init__(self, left, right):
        self.left, self.right = left, right
def mirror(tree):
    if isinstance(tree, Branch):
        return Branch(mirror(tree.right), mirror(tree.left))
    return tree",
    ),
    (
        "grid-paths",
        "# The cache outlives each case.
from functools import cache
@cache
def paths(right, down):
    return 1 if right == 0 or down == 0 else paths(right - 1, down) + paths(right, down - 1)",
    ),
    (
        "grid-paths",
        "# All the calls share the default value.
def paths(right, down, memo={}):
    if right and down and (right, down) not in memo:
        memo[right, down] = paths(right - 1, down) + paths(right, down - 1)
    return memo.get((right, down), 1)",
    ),
    (
        "pick-sum",
        "# A generator, with its call inside a loop.
def picks(numbers, target):
    if target == 0:
        yield []
    for place, number in enumerate(numbers):
        if number <= target:
            for rest in picks(numbers[place + 1 :], target - number):
                yield [*rest, number]",
    ),
    (
        "paint-fence",
        "# There is a call for each unpainted post only.
def paint(fence):
    if any(pair in fence for pair in ['rr', 'gg', 'bb']):
        return []
    if '?' not in fence:
        return [fence]
    return [way for colour in 'bgr' for way in paint(fence.replace('?', colour, 1))]",
    ),
    (
        "count-inversions",
        "# It counts by binary search, and not in a merge.
from bisect import bisect
def inversions(items):
    if len(items) < 2:
        return 0
    left, right = items[: len(items) // 2], items[len(items) // 2 :]
    ordered = sorted(left)
    across = sum(len(left) - bisect(ordered, item) for item in right)
    return inversions(left) + inversions(right) + across",
    ),
];
