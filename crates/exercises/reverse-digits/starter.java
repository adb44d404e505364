public class ReverseDigits {
    /** The digits of `soFar`, and then those of `n` backwards. Start with a `soFar` of 0. */
    static long reverse(long n, long soFar) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(reverse(472, 0));
    }
}
