use hanoi_four_pegs::demo::LESSON;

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
    for (pegs, name) in [(3, "three"), (4, "four")] {
        let moves = hanoi_four_pegs::count(5, pegs);
        assert!(printed.contains(&format!("5 disks take {moves} moves on {name} pegs")));
    }
}
