/// How many calls the recursive solver makes for `disks` disks, if that fits in a `u64`.
pub fn calls(disks: u32) -> Option<u64> {
    let mut calls: u64 = 1;
    for _ in 0..disks {
        calls = calls.checked_mul(2)?.checked_add(1)?;
    }
    Some(calls)
}
