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
    let (call, print) = ("walk(left);", r#"println!("{step}");"#);
    let old = format!("{call}\n            {print}");
    let output = edited("pre-order", &old, &format!("{print} {call}")).unwrap();
    let disks = output.lines().filter_map(|line| line.strip_prefix("Move disk ")?.get(..1));
    assert_eq!(String::from_iter(disks), "3211211");
}

#[test]
fn three_disks_have_eight_leaves() {
    assert!(edited("leaves", "1 + size(left)", "size(left)").unwrap().contains("Size: 8\n"));
}

#[test]
fn adding_the_heights_counts_the_branches() {
    let output = edited("branches", ".max(height(right))", " + height(right)").unwrap();
    assert!(output.ends_with("Height: 7\n"));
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
