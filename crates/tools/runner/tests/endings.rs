//! The program under test is this test binary again, playing the part that `PART` names.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

use hanoi_runner::{Cap, Caps, Ending, Run, run, run_until};

const CAPS: Caps =
    Caps { time: Duration::from_secs(20), memory: 100 << 20, output: 1 << 20, ..Caps::DEFAULT };
const BRIEF: Caps = Caps { time: Duration::from_millis(200), ..CAPS };

fn playing(part: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["actor", "--exact", "--ignored", "--nocapture"]).env("PART", part);
    command
}

fn play(part: &str, caps: Caps) -> Run {
    run(playing(part), b"", &caps).unwrap()
}

fn recurse() -> u64 {
    if black_box(true) { black_box(recurse()) + 1 } else { 0 }
}

fn wait_for(what: impl Fn() -> bool) {
    let happened = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        what()
    });
    assert!(happened);
}

#[test]
#[ignore = "the other tests run this as their program"]
#[expect(clippy::zombie_processes)]
fn actor() {
    let Ok(part) = env::var("PART") else { return };
    let pulse = env::var("PULSE").unwrap_or_default();
    match part.split_once(' ').unwrap_or((&part, "")) {
        ("echo", _) => drop(io::copy(&mut io::stdin(), &mut io::stderr())),
        ("exit", code) => process::exit(code.parse().unwrap()),
        ("say", words) => panic!("{words}"),
        ("abort", _) => process::abort(),
        ("recurse", _) => drop(recurse()),
        ("nap", ms) => thread::sleep(Duration::from_millis(ms.parse().unwrap())),
        ("laps", count) => {
            for _ in 0..count.parse().unwrap() {
                let start = Instant::now();
                while start.elapsed() < BRIEF.time / 5 {}
                io::stdout().write_all(&[Caps::LAP, b'\n']).unwrap();
            }
        }
        ("spin", _) => while black_box(true) {},
        ("print", _) => while io::stdout().write_all(&[b'x'; 999]).is_ok() {},
        ("hoard", _) => drop(black_box((0..1000).map(|_| vec![1u8; 1 << 20]).collect::<Vec<_>>())),
        ("reserve", _) => {
            let _untouched = black_box(Vec::<u8>::with_capacity(1 << 30));
            thread::sleep(Duration::from_millis(200));
        }
        ("pulse", _) => {
            let mut file = File::create(pulse).unwrap();
            for _ in 0..6000 {
                file.write_all(b".").unwrap();
                thread::sleep(Duration::from_millis(5));
            }
        }
        ("parent", child) => drop(playing(child).status()),
        ("runner", child) => drop(play(child, CAPS)),
        ("abandon", child) => {
            playing(child).spawn().unwrap();
            wait_for(|| Path::new(&pulse).exists());
        }
        _ => unreachable!(),
    }
}

#[test]
fn it_is_known_whether_the_input_was_read() {
    let reads = |part, input: &[u8]| run(playing(part), input, &CAPS).unwrap().has_read_input;
    assert!(reads("echo", b"3\n"));
    assert!(!reads("exit 0", b"3\n"));
    assert!(!reads("exit 0", &[b'3'; 200_000]));
}

/// Runs `scene` on a part that ends in `pulse`, and asserts that the pulse has stopped afterwards.
fn assert_nothing_survives(part: &str, scene: impl Fn(Command, &Path)) {
    let folder = tempfile::tempdir().unwrap();
    let pulse = folder.path().join("pulse");
    let mut command = playing(part);
    command.env("PULSE", &pulse);
    scene(command, &pulse);
    let [earlier, later] = [(); 2].map(|()| {
        thread::sleep(Duration::from_millis(200));
        fs::read(&pulse).unwrap().len()
    });
    assert_eq!(earlier, later);
}

#[test]
fn input_larger_than_a_pipe_goes_in_and_comes_out() {
    let input = "0123456789".repeat(50_000);
    let run = run(playing("echo"), input.as_bytes(), &CAPS).unwrap();
    assert_eq!(run.ending, Ending::Exited(0));
    assert!(run.stderr == input.as_bytes());
}

#[test]
fn a_program_need_not_read_its_input() {
    assert_eq!(run(playing("exit 3"), &[0; 500_000], &CAPS).unwrap().ending, Ending::Exited(3));
}

#[test]
fn a_missing_program_is_an_error() {
    let error = run(Command::new("no-such-program-as-this"), b"", &CAPS).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::NotFound);
}

#[test]
fn crashes_are_told_apart() {
    assert!(matches!(play("abort", CAPS).ending, Ending::Crashed(_)));
    assert_eq!(play("say oh dear", CAPS).ending, Ending::Exited(101));
    assert_eq!(play("recurse", CAPS).ending, Ending::StackOverflow);
    for words in [
        "RecursionError: maximum recursion depth exceeded",
        "java.lang.StackOverflowError",
        "RangeError: Maximum call stack size exceeded",
        "Stack overflow.",
    ] {
        assert_eq!(play(&format!("say {words}"), CAPS).ending, Ending::StackOverflow);
    }
}

#[test]
fn time_is_capped_in_children_too() {
    assert_eq!(play("spin", BRIEF).ending, Ending::Capped(Cap::Time));
    assert_eq!(play("parent parent spin", BRIEF).ending, Ending::Capped(Cap::Time));
}

#[test]
fn time_off_the_processor_has_a_longer_cap_of_its_own() {
    assert_eq!(play("nap 500", BRIEF).ending, Ending::Exited(0));
    assert_eq!(play("nap 600000", BRIEF).ending, Ending::Capped(Cap::Waiting));
}

#[test]
fn memory_counts_when_it_is_used_and_not_when_it_is_reserved() {
    assert_eq!(play("hoard", CAPS).ending, Ending::Capped(Cap::Memory));
    assert_eq!(play("parent hoard", CAPS).ending, Ending::Capped(Cap::Memory));
    assert_eq!(play("reserve", CAPS).ending, Ending::Exited(0));
}

#[test]
fn output_is_kept_up_to_the_cap() {
    let run = play("print", CAPS);
    assert_eq!((run.ending, run.stdout.len()), (Ending::Capped(Cap::Output), 1 << 20));
}

#[test]
fn cancelling_stops_the_children() {
    assert_nothing_survives("parent pulse", |command, pulse| {
        let run = run_until(command, b"", &CAPS, &|| pulse.exists()).unwrap();
        assert_eq!(run.ending, Ending::Cancelled);
    });
}

#[test]
fn a_child_left_holding_the_pipe_is_stopped() {
    assert_nothing_survives("abandon pulse", |command, _| {
        assert_eq!(run(command, b"", &CAPS).unwrap().ending, Ending::Exited(0));
    });
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_children_and_then_us() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;
    assert_nothing_survives("runner parent pulse", |mut command, pulse| {
        let mut runner = command.stdout(process::Stdio::null()).spawn().unwrap();
        wait_for(|| pulse.exists());
        kill_process(Pid::from_child(&runner), Signal::INT).unwrap();
        assert_eq!(runner.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    });
}

#[test]
fn each_lap_has_the_whole_time_but_only_so_many_laps_count() {
    assert_eq!(play("laps 20", Caps { laps: 20, ..BRIEF }).ending, Ending::Exited(0));
    assert_eq!(play("laps 9999", Caps { laps: 3, ..BRIEF }).ending, Ending::Capped(Cap::Time));
}
