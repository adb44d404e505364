public class CountCopies {
    /** The fewest moves for a tower with `sizes` sizes of disk, and `copies` disks of each size. */
    static long count(int sizes, long copies) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(count(2, 3));
    }
}
