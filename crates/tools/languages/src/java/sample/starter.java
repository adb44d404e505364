public class SumTo {
    /** The sum of the whole numbers from 1 to n. */
    static long sumTo(int n) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(sumTo(4));
    }
}
