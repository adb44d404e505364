import java.util.Arrays;

public class CountAbove {
    /** How many of the numbers are greater than the limit. */
    static long above(long[] numbers, long limit) {
        if (numbers.length == 0) {
            return 0;
        }
        long inRest = above(Arrays.copyOfRange(numbers, 1, numbers.length), limit);
        if (numbers[0] > limit) {
            return inRest + 1;
        }
        return inRest;
    }

    public static void main(String[] args) {
        System.out.println(above(new long[] {8, 3, 5, 9}, 5));
    }
}
