/// The fewest moves for a tower that has `sizes` sizes of disk, and `copies` disks of each size.
pub fn count(sizes: u32, copies: u64) -> u64 {
    if sizes == 0 {
        return 0;
    }
    2 * count(sizes - 1, copies) + copies
}
