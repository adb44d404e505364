use hanoi_drawing::Colour::{Blue, Plain};
use hanoi_drawing::{Picture, Tree, cell, grid, label, stack, towers};

/// Each piece of text, with where it is on the page.
fn texts(picture: &Picture) -> Vec<(String, f64, f64)> {
    let mut origins = vec![(0.0, 0.0)];
    let mut found = Vec::new();
    for line in picture.svg("").lines() {
        let numbers: Vec<f64> =
            line.split(['"', '(', ')', ' ']).filter_map(|word| word.parse().ok()).collect();
        let (x, y) = origins[origins.len() - 1];
        if line.starts_with("<g ") {
            origins.push((x + numbers[0], y + numbers[1]));
        } else if line == "</g>" {
            origins.pop();
        } else if line.starts_with("<text") {
            let text = line.split(['<', '>']).nth(2).unwrap();
            found.push((text.to_owned(), x + numbers[0], y + numbers[1]));
        }
    }
    found
}

fn find(picture: &Picture, wanted: &str) -> (f64, f64) {
    let (_, x, y) = texts(picture).into_iter().find(|(text, ..)| text == wanted).unwrap();
    (x, y)
}

#[test]
fn text_stays_text() {
    assert_eq!(texts(&label("a < b && c"))[0].0, "a &lt; b &amp;&amp; c");
}

#[test]
fn a_grid_lines_up_its_rows_and_columns() {
    let picture = grid([["a", "b"], ["a long one", "d"]].map(|row| row.map(label)));
    assert!((find(&picture, "a").0 - find(&picture, "a long one").0).abs() <= 1.0);
    assert_eq!(find(&picture, "a").1, find(&picture, "b").1);
    assert_eq!(find(&picture, "b").0, find(&picture, "d").0);
}

#[test]
fn a_stack_grows_upwards_from_a_floor_that_stays() {
    let (one, two) = (stack([("a", Plain)], 2), stack([("a", Plain), ("b", Blue)], 2));
    assert_eq!(find(&one, "a"), find(&two, "a"));
    assert!(find(&two, "b").1 < find(&two, "a").1);
}

#[test]
fn disks_are_on_their_pegs_and_small_ones_make_a_lump() {
    let pegs: [(char, &[u32]); 4] = [('A', &[4]), ('B', &[]), ('C', &[]), ('D', &[3, 2, 1])];
    let picture = towers(&pegs, 2);
    let names: Vec<String> = texts(&picture).into_iter().map(|(text, ..)| text).collect();
    assert_eq!(names, ["A", "4", "B", "C", "D", "3", "1–2"]);
    assert_eq!(find(&picture, "4").0, find(&picture, "A").0);
    assert_eq!(find(&picture, "1–2").0, find(&picture, "D").0);
    assert!(find(&picture, "1–2").1 < find(&picture, "3").1);
}

#[test]
fn a_parent_is_above_its_children_and_between_them() {
    let leaf = |name| Tree::new(cell(name, Plain), []);
    let picture = Tree::new(cell("root", Plain), [leaf("left"), leaf("right")]).draw();
    let [left, root, right] = ["left", "root", "right"].map(|name| find(&picture, name));
    assert!(left.0 < root.0 && root.0 < right.0);
    assert!(root.1 < left.1 && left.1 == right.1);
}
