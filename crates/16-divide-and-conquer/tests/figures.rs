mod common;

use common::{comparisons_to_sort, probes};
use hanoi_divide_and_conquer::demo::hardest_order;
use hanoi_divide_and_conquer::merge_sort;
use hanoi_drawing::Colour::{Blue, Faint, Green, Orange, Plain};
use hanoi_drawing::{Picture, cells, grid, label};

#[test]
fn a_binary_search() {
    let (sorted, wanted) = (Vec::from_iter((1..=29).step_by(2)), 13);
    assert_eq!(probes(&sorted, wanted), [15, 7, 11, wanted]);
    let mut possible = 0..u32::MAX;
    let rows = probes(&sorted, wanted).into_iter().map(|probe| {
        let colour = |item| match item {
            _ if !possible.contains(&item) => Faint,
            _ if item != probe => Plain,
            _ if item == wanted => Green,
            _ => Orange,
        };
        let list = cells(sorted.iter().map(|&item| (item, colour(item))));
        let verdict = if probe == wanted {
            "is found"
        } else if probe > wanted {
            possible.end = probe;
            "is too large"
        } else {
            possible.start = probe + 1;
            "is too small"
        };
        [list, label(format!("{probe} {verdict}"))]
    });
    grid(rows).caption(format!("Searching for {wanted}")).check("search");
}

#[test]
fn a_merge_sort() {
    let items = hardest_order(&Vec::from_iter(1..=8));
    let (width, storey) = (400.0, 58.0);
    let mut picture = Picture::new(width + 190.0, 6.0 * storey + 26.0);
    let comparisons = |length| items.chunks(length).map(comparisons_to_sort).sum::<usize>();
    assert_eq!([2, 4, 8].map(|length| comparisons(length) - comparisons(length / 2)), [4, 6, 7]);

    // The middle of the list of this length that holds the item at `index`.
    let x = |length, index| ((index / length) as f64 + 0.5) * length as f64 * width / 8.0;
    let lengths = [8, 4, 2, 1, 2, 4, 8];
    for (level, length) in lengths.into_iter().enumerate() {
        let (y, is_sorted) = (13.0 + level as f64 * storey, level >= 3);
        for (number, list) in items.chunks(length).enumerate() {
            let (list, colour) =
                if is_sorted { (merge_sort(list), Green) } else { (list.to_vec(), Plain) };
            picture.place(
                (x(length, number * length), y),
                &cells(list.iter().map(|item| (item, colour))),
            );
        }
        let Some(&next) = lengths.get(level + 1) else { break };
        for index in (0..items.len()).step_by(length.min(next)) {
            let (from, to) = (x(length, index), x(next, index));
            let inset = (to - from) * 0.2;
            let colour = if is_sorted { Orange } else { Blue };
            picture.arrow((from + inset, y + 16.0), (to - inset, y + storey - 16.0), colour);
        }
        let words = match is_sorted {
            true => format!("merge: {} comparisons", comparisons(next) - comparisons(length)),
            false => "split".to_owned(),
        };
        picture.place((width + 100.0, y + storey / 2.0), &label(words));
    }
    picture.check("merge-sort");
}
