public class FastPower {
    /** The last six digits of `base` to the power `exponent`. `base` is from 1 to 999999. */
    static long power(long base, long exponent) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(power(3, 10));
    }
}
