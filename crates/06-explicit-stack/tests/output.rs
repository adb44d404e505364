use hanoi_explicit_stack::demo::LESSON;

#[test]
fn output() {
    for disks in [3, 4, 1, 0] {
        insta::assert_snapshot!(format!("{disks}_disks"), LESSON.output(disks));
    }
}

#[test]
fn the_short_example() {
    let printed = LESSON.try_output(env!("CARGO_TARGET_TMPDIR"));
    insta::assert_snapshot!("try", printed);
    let mut moves = printed.lines().filter(|line| line.contains("Move disk"));
    LESSON.technique.unwrap()(3, &mut |step| {
        assert!(moves.next().unwrap().contains(&step.to_string()))
    });
    assert_eq!(moves.next(), None);
}

#[test]
fn pushing_in_reading_order_makes_the_moves_from_last_to_first() {
    let mut lines: Vec<&str> = include_str!("../examples/try.rs").lines().collect();
    let step_3 = lines.iter().position(|line| line.ends_with("// Step 3")).unwrap();
    lines.swap(step_3, step_3 + 2);
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/explicit-stack-reversed");
    let printed = hanoi_lesson::build_and_run(&lines.join("\n"), &[], stem).unwrap();
    let mut moves = printed.lines().rev();
    LESSON.technique.unwrap()(3, &mut |step| {
        assert!(moves.next().unwrap().starts_with(&step.to_string()))
    });
    assert_eq!(moves.next(), None);
}
