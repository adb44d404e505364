public class CountCopies {
    /** The fewest moves for a tower with `sizes` sizes of disk, and `copies` disks of each size. */
    static long count(int sizes, long copies) {
        if (sizes == 0) {
            return 0;
        }
        return 2 * count(sizes - 1, copies) + copies;
    }

    public static void main(String[] args) {
        System.out.println(count(2, 3));
    }
}
