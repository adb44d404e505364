use hanoi_lesson::{build_and_run, listing};
use hanoi_state_printing::demo::LESSON;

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
    assert!(printed.ends_with("[[], [], [3, 2, 1]]\n"));
}

#[test]
fn with_the_pegs_of_step_1_swapped_the_second_move_lands_on_disk_1() {
    let lesson = listing::items(include_str!("../src/lib.rs"), "fn move_tower").unwrap();
    let broken = lesson.replace("1, from, spare, to", "1, from, to, spare");
    let core = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/src/lib.rs");
    let main = r#"fn main() {
        let (towers, mut made) = (&mut Towers::new(3, A), 0);
        let (step, rule) = move_tower(3, A, C, B, towers, &mut |_, _| made += 1).unwrap_err();
        print!("{made} legal. {step}: {rule}");
    }"#;
    let source = format!("#[path = {core:?}] mod rules; use rules::{{*, Peg::*}};\n{broken}{main}");
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/state-printing-swapped");
    assert_eq!(
        build_and_run(&source, &[], stem).unwrap(),
        "1 legal. Move disk 2 from A to C: it would land on the smaller disk 1"
    );
}

#[test]
fn with_the_same_swap_the_short_example_stops() {
    let source = include_str!("../examples/try.rs");
    let broken = source.replace("1, from, spare, to", "1, from, to, spare");
    let stem = concat!(env!("CARGO_TARGET_TMPDIR"), "/state-printing-broken");
    assert!(build_and_run(&broken, &[], stem).unwrap_err().contains("illegal move"));
}
