use hanoi_parallel::demo::LESSON;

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
fn each_piece_is_the_1_023_moves_of_ten_disks() {
    let output = LESSON.output(3).replace(',', "");
    let pieces = output.lines().filter_map(|line| Some(line.split_once("fills ")?.1));
    let expected =
        (0..4).map(|piece| format!("1023 places starting at place {}", piece * 1024 + 1));
    assert!(pieces.eq(expected), "{output}");
}
