public class SumDigits {
    /** The sum of the digits of `n`, which is 0 or more. */
    static long sumDigits(long n) {
        if (n < 10) {
            return n;
        }
        return sumDigits(n / 10) + n % 10;
    }

    public static void main(String[] args) {
        System.out.println(sumDigits(472));
    }
}
