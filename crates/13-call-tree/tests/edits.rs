//! Makes the mistakes and the changes that the README describes.

use hanoi_lesson::build_and_run;

/// What `examples/try.rs` prints after one edit, or else its error.
fn edited(name: &str, old: &str, new: &str) -> Result<String, String> {
    let source = include_str!("../examples/try.rs");
    assert!(source.contains(old), "{old}");
    let stem = format!("{}/call-tree-{name}", env!("CARGO_TARGET_TMPDIR"));
    build_and_run(&source.replace(old, new), &[], &stem)
}

#[test]
fn a_tree_with_no_box_does_not_compile() {
    let error = edited("no-box", "Box<Tree>", "Tree").unwrap_err();
    let headline = error.lines().find(|line| line.starts_with("error[E0072]")).expect(&error);
    insta::assert_snapshot!("no_box", headline);
}

#[test]
fn a_pre_order_walk_starts_with_the_largest_disk() {
    let (call, print) = ("walk(left);", r#"println!("Move disk {disk}");"#);
    let old = format!("{call}\n            {print}");
    let output = edited("pre-order", &old, &format!("{print} {call}")).unwrap();
    assert!(output.starts_with("Move disk 2\nMove disk 1\nMove disk 1\n"));
}

#[test]
fn two_disks_have_four_leaves() {
    assert!(edited("leaves", "1 + size(left)", "size(left)").unwrap().ends_with("has 4 nodes\n"));
}

#[test]
fn adding_the_heights_counts_the_branches() {
    // With `+` for `max`, `height` is `size` with 0 for a leaf.
    let output = edited("branches", "Tree::Leaf => 1", "Tree::Leaf => 0").unwrap();
    assert!(output.ends_with("has 3 nodes\n"));
}

#[test]
fn a_new_variant_needs_one_line_in_the_match() {
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/call-tree-negate");
    let main = r#"fn main() {
        use Expression::*;
        print!("{}", evaluate(&Negate(Box::new(Add(Box::new(Number(1)), Box::new(Number(2)))))));
    }"#;
    let source = include_str!("../src/expression.rs").to_owned() + main;
    let source = source.replace("Number(i64),", "Number(i64), Negate(Box<Expression>),");
    assert!(build_and_run(&source, &[], stem).unwrap_err().contains("not covered"));
    let line = "Expression::Negate(inner) => -evaluate(inner)";
    let source = source.replace("*value,", &format!("*value, {line},"));
    assert_eq!(build_and_run(&source, &[], stem).unwrap(), "-3");
}
