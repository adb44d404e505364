//! What the compiler really does with overflow, in each kind of build.

/// The program's output, or the compiler's error.
fn build_and_run(name: &str, source: &str, flags: &[&str]) -> Result<String, String> {
    let stem = format!("{}/overflow-{name}", env!("CARGO_TARGET_TMPDIR"));
    hanoi_lesson::build_and_run(source, flags, &stem)
}

#[test]
fn debug_panics_and_release_wraps_unless_checks_are_on() {
    let run =
        |flags| build_and_run("builds", include_str!("../examples/builds.rs"), flags).unwrap();
    let (debug, release) = (run(&[]), run(&["-O"]));
    insta::assert_snapshot!("debug", debug);
    insta::assert_snapshot!("release", release);
    assert_eq!(debug.matches("panics").count(), 3);
    let results: Vec<_> = release.lines().filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(results, ["0", "18446744073709551615", "0"]);
    assert_eq!(run(&["-O", "-C", "overflow-checks=on"]), debug);
}

#[test]
fn a_constant_shift_by_64_does_not_compile() {
    for flags in [&[][..], &["-O"]] {
        let error =
            build_and_run("shift", "fn main() { println!(\"{}\", (1u64 << 64) - 1); }", flags);
        assert!(error.unwrap_err().contains("this arithmetic operation will overflow"));
    }
}

#[test]
fn a_constant_for_65_disks_does_not_compile() {
    let lesson = include_str!("../src/lib.rs");
    let start = lesson.find("pub const fn count_u64").unwrap();
    let end = lesson.find("/// The number of moves for any").unwrap();
    let program = format!("{}fn main() {{ print!(\"{{LEGEND_MOVES}}\"); }}", &lesson[start..end]);
    assert_eq!(build_and_run("constant", &program, &[]).unwrap(), "18446744073709551615");
    let error = build_and_run("constant", &program.replace("count_u64(64)", "count_u64(65)"), &[]);
    assert!(error.unwrap_err().contains("the count must fit in a u64"));
}
