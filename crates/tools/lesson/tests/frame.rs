use hanoi_lesson::words::{how_long, plural, with_commas};
use hanoi_lesson::{find, parse_disks};

#[test]
fn disks_are_read_as_people_type_them() {
    for (text, disks) in [("0", 0), (" 4\r", 4), ("+7", 7), ("100,000", 100_000), ("1_000", 1000)] {
        assert_eq!(parse_disks(text), Ok(disks));
    }
    for text in ["", "abc", "-1", "3.5", "3,5", "1e3", ",000"] {
        assert!(parse_disks(text).unwrap_err().contains("whole number"), "{text}");
    }
    assert!(parse_disks(&"9".repeat(40)).unwrap_err().contains("too many"));
}

#[test]
fn lessons_are_found_by_any_of_their_names() {
    let names = ["recursive", "state-printing", "four-pegs"];
    for typed in ["2", "02", "State_Printing", "02-state-printing", "hanoi-state-printing"] {
        assert_eq!(find(&names, typed), Ok(1));
    }
    assert!(find(&names, "recursion").unwrap_err().ends_with("did you mean \"recursive\"?"));
    assert!(find(&names, "pegs").unwrap_err().ends_with("did you mean \"four-pegs\"?"));
    assert!(find(&names, "zzz").unwrap_err().contains("choose from"));
    assert!(find(&names, "0").unwrap_err().contains("from 1 to 3"));
}

#[test]
fn numbers_get_separators_and_nouns() {
    assert_eq!([0, 999, 1000, 1_048_575].map(with_commas), ["0", "999", "1,000", "1,048,575"]);
    assert_eq!([0, 1, 1023].map(|n| plural(n, "move")), ["0 moves", "1 move", "1,023 moves"]);
}

#[test]
fn time_is_rounded_to_a_handy_unit() {
    const YEAR: u128 = 31_557_600;
    for (seconds, words) in [
        (0, "0 seconds"),
        (1, "1 second"),
        (63, "1 minute"),
        (3599, "1 hour"),
        (1_048_575, "12 days"),
        (YEAR, "1 year"),
        (34_842 * YEAR, "34,842 years"),
        (u64::MAX.into(), "585 billion years"),
        (996 * 10u128.pow(18) * YEAR, "1.0 x 10^21 years"),
        (u128::MAX, "1.1 x 10^31 years"),
    ] {
        assert_eq!(how_long(seconds), words);
    }
}
