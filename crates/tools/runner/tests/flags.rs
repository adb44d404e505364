use std::time::Duration;

use hanoi_runner::{Cap, Caps, parse_size, parse_time};

#[test]
fn times_are_seconds_unless_they_say_otherwise() {
    for (text, ms) in [("2", 2000), ("0.5", 500), (" 3 S", 3000), ("250ms", 250), ("1min", 60_000)]
    {
        assert_eq!(parse_time(text), Ok(Duration::from_millis(ms)), "{text}");
    }
}

#[test]
fn sizes_are_megabytes_unless_they_say_otherwise() {
    for (text, bytes) in [("64", 64 << 20), ("1.5GB", 3 << 29), ("4 kib", 4096), ("100B", 100)] {
        assert_eq!(parse_size(text), Ok(bytes), "{text}");
    }
}

#[test]
fn nonsense_is_refused() {
    for text in ["", "0", "-1", "NaN", "inf", "1,5", "3 parsecs", "é"] {
        assert!(parse_time(text).is_err() && parse_size(text).is_err(), "{text}");
    }
}

#[test]
fn caps_are_shown_as_they_were_typed() {
    let caps = Caps::DEFAULT.with(parse_time("0.5").ok(), parse_size("1.5G").ok(), None);
    let amounts = [Cap::Time, Cap::Waiting, Cap::Memory, Cap::Output].map(|cap| caps.amount(cap));
    assert_eq!(amounts, ["0.5 s", "6 s", "1.5 GB", "32 MB"]);
}

#[test]
fn an_absurd_time_does_not_overflow() {
    let caps = Caps::DEFAULT.with(parse_time("1e300").ok(), None, None);
    assert!(caps.waiting() > caps.time);
}
