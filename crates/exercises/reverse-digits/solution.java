public class ReverseDigits {
    /** The digits of `soFar`, and then those of `n` backwards. Start with a `soFar` of 0. */
    static long reverse(long n, long soFar) {
        if (n == 0) {
            return soFar;
        }
        return reverse(n / 10, soFar * 10 + n % 10);
    }

    public static void main(String[] args) {
        System.out.println(reverse(472, 0));
    }
}
