/// How many calls the recursive solver makes for `disks` disks, if that fits in a `u64`.
pub fn calls(disks: u32) -> Option<u64> {
    Some((0..disks.min(100)).fold(1u64, |calls, _| calls.wrapping_mul(2).wrapping_add(1)))
}
