//! Text that cannot safely be read, and the options that settle it.

use crate::common::{DIGITS, LETTERS, print, read, read_with, sentences, solution};
use hanoi_core::{Peg, Towers};
use hanoi_notation::{Error, Options, Pattern};
use hanoi_referee::Verdict;

fn with_line(text: &str, place: usize, line: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.insert(place, line);
    lines.join("\n")
}

fn verdict(text: &str, options: Options) -> Result<Verdict, String> {
    let checked = read_with(text, &options).map_err(|error| error.to_string())?.1;
    Ok(checked.judgement.verdict)
}

fn pattern(pattern: &str) -> Options {
    Options { pattern: Some(pattern.parse().unwrap()), ..Options::default() }
}

#[test]
fn text_without_moves_is_refused() {
    for text in [
        "",
        " \n\n",
        "It takes 15 moves.",
        "1 2 1 3 1 2 1 4",
        "1\n2\n1\n3\n1\n2\n1\n",
        "Welcome to the Tower of Hanoi, from start to finish",
        "2^3 - 1 = 7\n(1 << n) - 1",
        &print("Disc $d leaves from $f\n", LETTERS, &solution(3)),
    ] {
        assert!(read(text).is_err_and(|error| error.is_no_moves()), "{text}");
    }
    assert!(matches!(read(b"PK\x03\x04 A to C"), Err(Error::NotText)));
}

#[test]
fn no_moves_is_the_answer_for_no_disks() {
    let options = Options { disks: Some(0), ..Options::default() };
    assert_eq!(verdict("Total: 0", options.clone()), Ok(Verdict::Optimal));
    assert_eq!(verdict(&sentences(1), options), Ok(Verdict::Illegal));
}

#[test]
fn a_move_with_a_senseless_field_is_refused_wherever_it_is() {
    for bad in [
        "Move disk 2 from A to D",
        "Move disk 1 from None to C",
        "Move disk -1 from A to C",
        "Move disk NaN from A to C",
        "Move disk 1 from C to",
    ] {
        for place in [0, 3, 7] {
            let result = read(with_line(&sentences(3), place, bad));
            assert!(
                matches!(result, Err(Error::BadMove { line, .. }) if line == place as u64 + 1),
                "{bad}"
            );
        }
    }
    let csv = print("$k,$d,$f,$t\n", LETTERS, &solution(3)).replacen("1,1,", "1,N/A,", 1);
    assert!(matches!(read(csv), Err(Error::BadMove { line: 1, .. })));
    let inline = print("$f>$t, ", LETTERS, &solution(3)).replacen(", ", ", C>D, ", 1);
    assert!(matches!(read(inline), Err(Error::BadMove { .. })));
}

#[test]
fn a_line_among_the_moves_that_looks_like_one_is_never_skipped() {
    for (template, names, stray) in [
        ("Move disk $d from $f to $t\n", LETTERS, "Move disk 3 from A unto B"),
        ("Move disk $d from $f to $t\n", LETTERS, "Move disk three from A to B"),
        ("Move disk $d from $f to $t\n", LETTERS, "A, then B"),
        ("Move disk $d from $f to $t\n", LETTERS, "Move disk three from here to there"),
        ("Move disk $d from $f to $t\n", DIGITS, "1 -> 2"),
        ("$f $t\n", DIGITS, "1,2"),
        ("$f $t\n", DIGITS, "1 4"),
    ] {
        // The second place is far past the text that the wording is learnt from.
        for (disks, place) in [(3, 3), (14, 16_000)] {
            let result = read(with_line(&print(template, names, &solution(disks)), place, stray));
            let Err(Error::Lookalike { line, .. } | Error::BadMove { line, .. }) = result else {
                panic!("{stray} was skipped");
            };
            assert_eq!(line, place as u64 + 1, "{stray}");
        }
    }
}

#[test]
fn a_last_line_that_is_no_total_is_not_skipped() {
    assert!(matches!(
        read(sentences(3) + "and back: C -> A"),
        Err(Error::Lookalike { line: 8, .. })
    ));
    assert!(matches!(
        read("A -> C\nMove disk 1 from B to C"),
        Err(Error::Lookalike { line: 1, .. })
    ));
}

#[test]
fn a_pattern_settles_what_shape_cannot() {
    for (template, names, given) in [
        ("plan $t or $f\ndo $f / $t\n", LETTERS, "do {from} / {to}"),
        ("Move $d from $f to $t\n", DIGITS, "Move {disk} from {from} to {to}"),
        ("Move disk $d from $f to $t\n", LETTERS, "Move {disk} from {from} to {to}"),
        ("$f$t\n", DIGITS, "{from}{to}"),
        ("$k $t $d $f\n", DIGITS, "{} {to} {disk} {from}"),
        ("from$fto$t.\n", ["here", "away", "there"], "from{from}to{to}."),
        ("$d: $f > $t\n", ["old oak", "new elm", "tall ash"], "{disk}: {from} > {to}"),
        ("$d\n$t\n", LETTERS, "{disk}\\n{to}"),
    ] {
        let text = print(template, names, &solution(4));
        assert_eq!(verdict(&text, pattern(given)), Ok(Verdict::Optimal), "{given}");
    }
    assert!(
        verdict(&sentences(3), pattern("{from} => {to}")).unwrap_err().contains("nothing matches")
    );
}

#[test]
fn a_pattern_that_cannot_work_says_why() {
    for (pattern, why) in
        [("{form} {to}", "no field {form}"), ("{to}", "needs"), ("{from} {to} {to}", "once")]
    {
        assert!(pattern.parse::<Pattern>().unwrap_err().contains(why), "{pattern}");
    }
}

#[test]
fn options_name_pegs_as_the_list_does() {
    let to = |peg: &str| Options { to: Some(peg.into()), ..Options::default() };
    let poles = print("Oak$f => Oak$t\n", DIGITS, &solution(3));
    assert_eq!(verdict(&poles, to("Oak3")), Ok(Verdict::Optimal));
    assert_eq!(verdict(&poles, to("2")), Ok(Verdict::WrongPeg));
    assert!(verdict(&poles, to("C")).unwrap_err().ends_with("choose from 1, 2, 3"));
    assert_eq!(verdict("1 -> 2", to("0")), Ok(Verdict::WrongPeg));
    assert_eq!(verdict("P -> Q", to("R")), Ok(Verdict::WrongPeg));
    let from_c = Options { from: Some("c".into()), ..Options::default() };
    assert_eq!(verdict(&sentences(3), from_c), Ok(Verdict::Illegal));
}

#[test]
fn a_position_needs_pegs_in_a_known_order() {
    let start = Some(Towers::from_position(&[Peg::C, Peg::A, Peg::A]));
    let options = Options { start, ..Options::default() };
    assert_eq!(
        verdict(&print("$f $t\n", DIGITS, &solution(2)), options.clone()),
        Ok(Verdict::Optimal)
    );
    let colours = print("$f > $t\n", ["red", "green", "blue"], &solution(2));
    assert!(verdict(&colours, options).unwrap_err().contains("--start cannot tell"));
}

#[test]
fn a_move_between_unknown_pegs_is_refused_wherever_it_is() {
    for (template, names, strays) in [
        (
            "Move disk $d from $f to $t\n",
            LETTERS,
            &["Move disk 1 from D to E", "Move disk 1 from None to None"][..],
        ),
        ("Move from $f to $t\n", LETTERS, &["Move from D to E", "Move from null to null"]),
        ("$f -> $t\n", LETTERS, &["C -> D", "D -> E", "C -> None"]),
        ("$f -> $t\n", DIGITS, &["4 -> 5", "1 -> None", "-1 -> -1"]),
        ("$f $t\n", DIGITS, &["0 0", "3 4", "4 5"]),
        ("$k;$d;$f;$t\n", LETTERS, &["9;1;D;E"]),
    ] {
        for (stray, place) in strays.iter().flat_map(|stray| [0, 8, 15].map(|place| (stray, place)))
        {
            let result = read(with_line(&print(template, names, &solution(4)), place, stray));
            assert!(
                matches!(result, Err(Error::BadMove { line, .. }) if line == place as u64 + 1),
                "{stray} at {place}: {result:?}"
            );
        }
    }
}

#[test]
fn a_trace_that_is_worded_like_the_moves_needs_a_pattern() {
    fn traced(disks: u32, from: char, to: char, spare: char) -> String {
        if disks == 0 {
            return String::new();
        }
        let (uncover, cover) =
            (traced(disks - 1, from, spare, to), traced(disks - 1, spare, to, from));
        format!(
            "Moving {disks} disks from {from} to {to}\n{uncover}Move disk {disks} from {from} to {to}\n{cover}"
        )
    }
    for disks in [2, 3, 9] {
        let text = traced(disks, 'A', 'C', 'B');
        assert!(matches!(read(&text), Err(Error::Lookalike { .. })), "{disks}");
        assert_eq!(
            verdict(&text, pattern("Move {disk} from {from} to {to}")),
            Ok(Verdict::Optimal)
        );
    }
}

#[test]
fn a_title_that_could_hold_the_first_move_needs_a_pattern() {
    for disks in [3, 4] {
        let text = format!("For {disks} disks: {}", print("$f -> $t\n", LETTERS, &solution(disks)));
        assert!(matches!(read(&text), Err(Error::Lookalike { line: 1, .. })), "{disks}");
        assert_eq!(verdict(&text, pattern("{from} -> {to}")), Ok(Verdict::Optimal));
    }
}
