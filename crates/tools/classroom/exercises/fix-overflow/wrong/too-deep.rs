/// How many calls the recursive solver makes for `disks` disks, if that fits in a `u64`.
pub fn calls(disks: u32) -> Option<u64> {
    if disks == 0 { Some(1) } else { calls(disks - 1)?.checked_mul(2)?.checked_add(1) }
}
