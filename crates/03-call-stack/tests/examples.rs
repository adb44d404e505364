use hanoi_call_stack::demo::LESSON;
use hanoi_lesson::build_and_run;

fn run(name: &str, source: &str) -> String {
    let stem = format!("{}/call-stack-{name}", env!("CARGO_TARGET_TMPDIR"));
    build_and_run(source, &["-g"], &stem).unwrap()
}

#[test]
fn a_backtrace_shows_four_frames_for_three_disks() {
    let printed = run("backtrace", include_str!("../examples/backtrace.rs"));
    assert_eq!(printed.matches("go_down").count(), 4, "{printed}");
}

#[test]
fn the_tail_call_can_become_a_loop() {
    let mut expected = String::new();
    LESSON.technique.unwrap()(3, &mut |step| expected += &format!("{step}\n"));
    assert_eq!(run("loop", include_str!("../examples/tail_loop.rs")), expected);
}
