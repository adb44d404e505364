import java.util.Arrays;

public class InOrder {
    /** Whether no number is greater than the one after it. */
    static boolean ordered(long[] numbers) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(ordered(new long[] {1, 3, 3, 8}));
    }
}
