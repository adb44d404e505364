//! The program shares the stream, so its reader has to survive anything.

use hanoi_runner::{Caps, Ending, Run};
use hanoi_trace::{Kind, MAX_DEPTH, RunOutcome, Trace, tree};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const MARK: &str = "\x10\x02hanoi:";
const SOURCE: &str = "def f(n, s):\n if n == 1 or s[0]: é\n f(n - 2, s[1:])\n";

fn read(stdout: impl Into<Vec<u8>>, ending: Ending) -> Trace {
    let run = Run { ending, stdout: stdout.into(), stderr: vec![], has_read_input: false };
    Trace::read(SOURCE, &run, &Caps::DEFAULT)
}

fn piece() -> impl Strategy<Value = Vec<u8>> {
    let line = || select(&["0", "1", "2", "3", "99", "4294967295", "-1", ""][..]);
    let value = || {
        let values = ["'0", "'1", "'-1", "'NaN", "'None", "'_", "'é…", "'\x1b[2J", "", "#1", "#2"];
        select([&values[..], &["~[]", "~[1, (2", "~A { b: [é…", "@a~[1]", "@a?2", "@a"]].concat())
    };
    let word = select(vec![
        "no-more-lines",
        "too-deep",
        "too-long",
        "threads",
        "mute",
        "return",
        "return\t'None\tnothing",
        "dropped\tf",
        "lend\ta",
        "unseen",
        "forget\t1\ts",
    ]);
    let error = select(&["subtract with overflow", "IndexError", "RecursionError", "\x1b[2J"][..]);
    let exit = select(&["return", "yield", "raise"][..]);
    let call = (select(&["call", "resume"][..]), line(), vec(value(), 0..3));
    let record = prop_oneof![
        6 => call.prop_map(|(kind, line, values)| {
            let arguments = ["n", "s"].iter().zip(values).map(|(name, it)| format!("\t{name}\td\t{it}"));
            format!("{kind}\t{line}\tf{}", arguments.collect::<String>())
        }),
        4 => (exit, value()).prop_map(|(exit, value)| format!("{exit}\t{value}")),
        3 => line().prop_map(|line| format!("line\t{line}")),
        2 => (line(), error).prop_map(|(line, text)| format!("error\t{line}\t{text}")),
        3 => (line(), value()).prop_map(|(frame, value)| format!("set\t{frame}\ts\t{value}")),
        3 => (1..3, vec(value(), 0..3)).prop_map(|(id, items)| {
            let items = items.iter().map(|item| format!("\t\t{item}"));
            format!("object\t{id}\tlist\t\t\twhole{}", items.collect::<String>())
        }),
        3 => word.prop_map(String::from),
    ];
    let record = record.prop_map(|record| format!("{MARK}{record}\n").into_bytes());
    // A runaway: many calls, with a number that drifts.
    let run = (-3..300, -2..3, 1..260).prop_map(|(first, step, count): (i32, i32, i32)| {
        let call = |n| format!("{MARK}call\t1\tf\tn\t\t'{}\n{MARK}line\t2\n", first + n * step);
        (0..count).map(call).collect::<String>().into_bytes()
    });
    let torn = (record.clone(), 0..20usize).prop_map(|(it, end)| it[..end.min(it.len())].to_vec());
    prop_oneof![30 => record, 1 => run, 2 => torn, 4 => vec(any::<u8>(), 0..12)]
}

fn ending() -> impl Strategy<Value = Ending> {
    select(vec![Ending::Exited(0), Ending::Exited(1), Ending::StackOverflow, Ending::Cancelled])
}

proptest! {
    #[test]
    fn any_stream_gives_a_sound_trace(pieces in vec(piece(), 0..40), ending in ending()) {
        let trace = read(pieces.concat(), ending);
        let mut depth = 0;
        for event in &trace.events {
            depth += usize::from(matches!(event.kind, Kind::Call { .. }));
            prop_assert!(event.depth == depth && depth <= MAX_DEPTH);
            depth -= usize::from(matches!(event.kind, Kind::Return { .. }));
        }
        prop_assert_eq!(trace.stop().is_none(), trace.outcome == RunOutcome::Finished);
        let mut text = tree(&trace.events) + &trace.conclusion();
        for finding in &trace.findings {
            prop_assert!(finding.calls.iter().all(|&call| trace.events[call].label().is_some()));
            text += &finding.show(&trace.events);
        }
        prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
    }

    #[test]
    fn records_leave_the_output_as_it_was(texts in vec("[\x10\x02\t\r\nhé:]{0,9}", 0..9)) {
        let stream = texts.join(&format!("{MARK}line\t1\n"));
        prop_assert_eq!(read(stream, Ending::Exited(0)).output(), texts.concat());
    }
}

#[test]
fn text_that_only_looks_like_a_record_is_output() {
    for text in [format!("{MARK}nonsense\n"), format!("a{MARK}line\tx\nb"), format!("{MARK}end")] {
        assert_eq!(read(text.clone(), Ending::Exited(0)).output(), text);
    }
}
