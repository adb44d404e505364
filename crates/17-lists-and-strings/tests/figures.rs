use hanoi_drawing::Colour::{Blue, Green, Orange, Plain};
use hanoi_drawing::{Picture, cell, cells, grid, label};
use hanoi_lists_and_strings::total;

/// One call: its name, its list, and what it returns.
fn call(numbers: &[u64]) -> [Picture; 3] {
    let (name, answer) = (label(format!("total({numbers:?})")), total(numbers));
    let [first, rest @ ..] = numbers else {
        return [name, label("empty"), cell(format!("base case: {answer}"), Green)];
    };
    let boxes = cells([(first, Blue)].into_iter().chain(rest.iter().map(|item| (item, Plain))));
    // A fixed width keeps each number in its own column.
    let mut list = Picture::new(100.0, boxes.height());
    list.place((list.width() - boxes.width() / 2.0, boxes.height() / 2.0), &boxes);
    [name, list, cell(format!("{first} + {} = {answer}", total(rest)), Orange)]
}

#[test]
fn each_call_keeps_the_first_item_and_passes_on_the_rest() {
    let numbers = [10, 20, 30];
    let heading = ["The way down ↓", "First, and rest", "The way back up ↑"].map(label);
    let calls = (0..=numbers.len()).map(|start| call(&numbers[start..]));
    grid([heading].into_iter().chain(calls)).check("first-and-rest");
}
