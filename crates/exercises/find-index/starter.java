public class FindIndex {
    /** The index of the first wanted number, or the length of the list if there is none. */
    static int find(long[] numbers, long wanted) {
        return search(numbers, wanted, 0);
    }

    /** The same, but it looks only at the numbers from the index on. */
    static int search(long[] numbers, long wanted, int index) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(find(new long[] {4, 7, 9, 7}, 7));
    }
}
