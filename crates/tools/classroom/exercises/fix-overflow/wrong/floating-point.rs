/// How many calls the recursive solver makes for `disks` disks, if that fits in a `u64`.
pub fn calls(disks: u32) -> Option<u64> {
    Some((2f64.powf(f64::from(disks) + 1.0) - 1.0) as u64)
}
