public class FastPower {
    /** The last six digits of `base` to the power `exponent`. `base` is from 1 to 999999. */
    static long power(long base, long exponent) {
        if (exponent == 0) {
            return 1;
        }
        long half = power(base, exponent / 2);
        long product = half * half;
        if (exponent % 2 == 1) {
            product *= base;
        }
        return product % 1_000_000;
    }

    public static void main(String[] args) {
        System.out.println(power(3, 10));
    }
}
