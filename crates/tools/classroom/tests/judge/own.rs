//! Exercises as a lecturer writes them, with a signature and no check.

use std::fs;

use hanoi_classroom::{AnswerLanguage, CAPS, Fault, Folder, Judge, proof};

use crate::{Bench, PYTHON, RUST};

/// The exercise, once it has been proved.
fn own(
    language: AnswerLanguage,
    manifest: &str,
    starter: &str,
    solution: &str,
) -> anyhow::Result<Bench> {
    let parent = tempfile::tempdir()?;
    let (folder, end) = (parent.path().join("own"), language.extension());
    fs::create_dir(&folder)?;
    fs::write(folder.join("exercise.toml"), format!("kind = 'write'\nhints = ['a']\n{manifest}"))?;
    fs::write(folder.join("task.md"), "")?;
    fs::write(folder.join(format!("starter.{end}")), starter)?;
    fs::write(folder.join(format!("solution.{end}")), solution)?;
    let bench = Bench { exercise: Folder::Own(folder).load(language)?, judge: Judge::new(CAPS) };
    proof::prove(&bench.exercise, &bench.judge)?;
    Ok(bench)
}

/// `head` and `body` make the solution. Each slip is an edit of it, and words from its feedback.
fn assert_works(
    language: AnswerLanguage,
    manifest: &str,
    [head, body]: [&str; 2],
    slip: [&str; 3],
) {
    let [empty, end] =
        if language == RUST { ["Default::default()", "}"] } else { ["\n    pass", ""] };
    let (empty, solution) = (format!("{head}{empty}{end}"), format!("{head}{body}{end}"));
    let bench = own(language, manifest, &empty, &solution).unwrap();
    assert!(solution.contains(slip[0]));
    bench.fails(&solution.replace(slip[0], slip[1]), Fault::Different, &[slip[2]]);
}

const FILL: &str = r##"
signature = "fill(grid: changed list[list[text]], row: int, column: int)"
recursive = true
practice = [
  { input = 'fill([["#"]], 0, 0)' },
  { input = 'fill([[".", "."], ["#", "."]], 0, 0)', expect = [["o", "o"], ["#", "o"]] },
  { input = 'fill([[".", "#", "."], [".", "#", "."]], 0, 0)' },
]"##;

const KOCH: &str = r#"
signature = "koch(depth: int, start: float, end: float) -> list[tuple[float, float]]"
recursive = true
practice = [{ input = "koch(0, 0, 1)", expect = [[0, 1]] }, { input = "koch(2, 0.1, 1.5)" }]"#;

const LEAVES: &str = r#"
signature = "leaves(tree: tree) -> int"
recursive = true
practice = [
  { input = "leaves(None)", expect = 0 },
  { input = "leaves(Node(1, Node(2, None, None), Node(3, Node(4, None, None), None)))", expect = 2 },
]"#;

#[test]
fn a_flood_fill_in_rust() {
    let head = "pub fn fill(grid: &mut [Vec<char>], row: usize, column: usize) {";
    let body = "if grid.get(row).and_then(|it| it.get(column)) == Some(&'.') {
        grid[row][column] = 'o'; fill(grid, row + 1, column); fill(grid, row, column + 1); }";
    assert_works(
        RUST,
        FILL,
        [head, body],
        ["row + 1", "row + 2", "After the call, `grid` is wrong"],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_flood_fill_in_python() {
    let body = "\n    if row < len(grid) and grid[row][column : column + 1] == ['.']:\n        \
                grid[row][column] = 'o'; fill(grid, row + 1, column); fill(grid, row, column + 1)";
    let code = ["def fill(grid, row, column):", body];
    assert_works(PYTHON, FILL, code, ["row + 1", "row + 2", "After the call, `grid` is wrong"]);

    let unsigned = "practice = [{ input = 'fill([[\".\"]], 0, 0)' }]";
    let said = own(PYTHON, unsigned, "", &code.concat()).err().unwrap();
    assert!(format!("{said:#}").contains("a function that does nothing would pass"));
}

#[test]
fn fractions_may_differ_in_their_last_digits() {
    let head = "pub fn koch(depth: u32, a: f64, b: f64) -> Vec<(f64, f64)> {";
    let body = "if depth == 0 { return vec![(a, b)] } let third = (b - a) / 3.0;
        [koch(depth - 1, a, a + third), koch(depth - 1, b - third, b)].concat()";
    assert_works(RUST, KOCH, [head, body], ["3.0", "3.001", "expected:"]);
    let solution = format!("{head}{body}}}");
    let bench = own(RUST, KOCH, &format!("{head} todo!() }}"), &solution).unwrap();
    bench.passes(&solution.replace("/ 3.0", "/ 3.000000000001"));
}

#[test]
fn a_tree_of_the_starters_own_type_in_rust() {
    let head = "pub struct Node { pub value: i32, pub left: Option<Box<Node>>, pub right: Option<Box<Node>> }
        pub fn leaves(tree: Option<&Node>) -> usize {";
    let body =
        "tree.map_or(0, |it| (leaves(it.left.as_deref()) + leaves(it.right.as_deref())).max(1))";
    assert_works(RUST, LEAVES, [head, body], [".max(1)", " + 1", "yours:     4"]);
}

#[test]
#[ignore = "needs Python"]
fn a_tree_of_the_starters_own_type_in_python() {
    let head = "class Node:\n    def __init__(self, value, left, right):\n        \
                self.value, self.left, self.right = value, left, right\ndef leaves(tree):";
    let body = "\n    return max(1, leaves(tree.left) + leaves(tree.right)) if tree else 0";
    assert_works(PYTHON, LEAVES, [head, body], ["max(1, ", "(1 + ", "yours:     4"]);
}

#[test]
fn text_and_a_linked_list_go_both_ways() {
    let manifest = r#"signature = "spell(word: text, rest: tree) -> tree"
        practice = [{ input = 'spell("\"é", Link("\n", None))', expect = 'Link("\"", Link("é", Link("\n")))' }]"#;
    let head = "#[derive(Default)] pub enum Chain { #[default] End, Link(char, Box<Chain>) }
        pub fn spell(word: &str, rest: Chain) -> Chain {";
    let body = "word.chars().rev().fold(rest, |rest, it| Chain::Link(it, rest.into()))";
    assert_works(
        RUST,
        manifest,
        [head, body],
        [".rev()", "", r#"yours:     Link("é", Link("\"", "#],
    );
}
