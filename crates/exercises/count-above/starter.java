import java.util.Arrays;

public class CountAbove {
    /** How many of the numbers are greater than the limit. */
    static long above(long[] numbers, long limit) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(above(new long[] {8, 3, 5, 9}, 5));
    }
}
