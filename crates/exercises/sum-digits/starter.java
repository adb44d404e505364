public class SumDigits {
    /** The sum of the digits of `n`, which is 0 or more. */
    static long sumDigits(long n) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(sumDigits(472));
    }
}
