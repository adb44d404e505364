/// How many calls the recursive solver makes for `disks` disks, if that fits in a `u64`.
pub fn calls(disks: u32) -> Option<u64> {
    Some((1 << (disks + 1)) - 1)
}
