use hanoi_four_pegs::count;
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
    for parked in 0..5 {
        let (small, large) = (count(parked, 4), count(5 - parked, 3));
        assert!(printed.contains(&format!("Park {parked}: 2 x {small} + {large} =")));
    }
    assert!(printed.ends_with(&format!("Fewest moves: {}\n", count(5, 4))));
}

#[test]
fn the_tables_in_other_languages_agree_with_the_groups() {
    let python = include_str!("../languages/snapshots/table.py.txt");
    let java = include_str!("../languages/snapshots/Table.java.txt");
    for (printed, disks) in [(python, 64), (java, 62)] {
        assert_eq!(printed.trim(), format!("{disks} disks take {} moves", count(disks, 4)));
    }
}
