use hanoi_text::{did_you_mean, how_long, parse_count, plural, quote, table, with_commas};

#[test]
fn numbers_are_read_as_people_type_them() {
    for (text, number) in [("0", 0), (" 4\r", 4), ("+7", 7), ("1_000", 1000)] {
        assert_eq!(parse_count(text), Ok(number));
    }
    for text in ["100,000", "1,00,000", "100 000", "100'000"] {
        assert_eq!(parse_count(text), Ok(100_000));
    }
    for text in ["", "abc", "-1", "3.5", "3,5", "1e3", ",000"] {
        assert!(parse_count(text).unwrap_err().contains("whole number"), "{text}");
    }
    assert!(parse_count(&"9".repeat(40)).unwrap_err().contains("too many"));
}

#[test]
fn a_near_name_is_suggested_and_a_far_one_is_not() {
    let names = ["recursive", "four-pegs"];
    assert_eq!(did_you_mean("recursion", &names), "did you mean \"recursive\"?");
    assert_eq!(did_you_mean("pegs", &names), "did you mean \"four-pegs\"?");
    assert_eq!(did_you_mean("zzz", &names), "choose from recursive, four-pegs");
}

#[test]
fn other_peoples_text_cannot_drive_the_terminal() {
    let rows = [["a\x1b", "b"], ["c", "d"]].map(|row| row.map(String::from).to_vec());
    assert_eq!(table(&rows), "a\\u{1b}  b\nc        d");
    assert_eq!(quote("\x07\ntwo\nthree", 2), "    \\u{7}\n    two\n    ...");
}

#[test]
#[cfg(feature = "decode")]
fn a_file_is_the_same_however_it_was_saved_and_wherever_it_is_cut() {
    for bytes in [&b"\xc3\xa9\n"[..], b"\xef\xbb\xbf\xc3\xa9\r", b"\xff\xfe\xe9\0\r\0\n\0"] {
        assert_eq!(hanoi_text::decode(bytes), "é\n");
        let mut decoder = hanoi_text::Decoder::default();
        let text: String = bytes.chunks(1).map(|byte| decoder.decode(byte, false)).collect();
        assert_eq!(text, "é\n");
    }
    assert_eq!(hanoi_text::decode(b"\xe9t\xe9"), "\u{fffd}t\u{fffd}");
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
