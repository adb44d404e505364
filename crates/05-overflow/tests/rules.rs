use hanoi_overflow::demo::LESSON;
use hanoi_overflow::{LEGEND_MOVES, count_big, count_u64, count_u128};

#[test]
fn three_ways_of_counting_agree_until_each_runs_out() {
    for disks in 0..=200 {
        assert_eq!(count_u64(disks), count_big(disks).try_into().ok(), "{disks} disks");
        assert_eq!(count_u128(disks), count_big(disks).try_into().ok(), "{disks} disks");
    }
}

#[test]
fn the_counts_are_the_published_ones() {
    assert_eq!([0, 1, 3, 10].map(count_u64), [0, 1, 7, 1023].map(Some));
    assert_eq!((LEGEND_MOVES, u64::MAX), (18_446_744_073_709_551_615, LEGEND_MOVES));
    assert_eq!(count_u128(128), Some(340_282_366_920_938_463_463_374_607_431_768_211_455));
    assert_eq!(count_big(65).to_string(), "36893488147419103231");
    assert_eq!(count_big(1000).to_string().len(), 302);
}

#[test]
fn each_type_holds_one_disk_for_each_bit_of_its_digits() {
    let output = LESSON.output(3);
    let bits = [f64::MANTISSA_DIGITS, i64::BITS - 1, u64::BITS, u128::BITS];
    assert_eq!(bits, [53, 63, 64, 128]);
    for (name, disks) in ["f64", "i64", "u64", "u128"].into_iter().zip(bits) {
        assert!(output.contains(&format!("{name:<7} {disks:>4} disks")), "{name}");
    }
    assert!(LESSON.output(54).contains("exact in: i64, u64, u128, BigUint."));
    assert!(LESSON.output(65).contains("exact in: u128, BigUint."));
}

#[test]
fn f64_is_one_too_high_at_54_disks() {
    let moves = count_u64(54).unwrap();
    assert_eq!(moves as f64 as u64, moves + 1);
}

#[test]
fn wrapping_sticks_at_the_64_disk_count() {
    assert_eq!(LEGEND_MOVES.wrapping_mul(2).wrapping_add(1), LEGEND_MOVES);
}

#[test]
fn checked_shl_checks_only_the_distance() {
    assert_eq!((1u64.checked_shl(64), 2u64.checked_shl(63)), (None, Some(0)));
    assert_eq!((2u64.checked_mul(1 << 63), 2u64.checked_pow(64)), (None, None));
}

#[test]
fn as_turns_the_count_into_minus_one_and_try_from_refuses() {
    assert_eq!(LEGEND_MOVES as i64, -1);
    assert!(i64::try_from(LEGEND_MOVES).is_err());
}
