import java.util.Arrays;

public class InOrder {
    /** Whether no number is greater than the one after it. */
    static boolean ordered(long[] numbers) {
        if (numbers.length < 2) {
            return true;
        }
        if (numbers[0] > numbers[1]) {
            return false;
        }
        return ordered(Arrays.copyOfRange(numbers, 1, numbers.length));
    }

    public static void main(String[] args) {
        System.out.println(ordered(new long[] {1, 3, 3, 8}));
    }
}
