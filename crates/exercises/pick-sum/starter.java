import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class PickSum {
    /** Every subset of `numbers` that adds up to `target`. */
    static List<List<Integer>> picks(int[] numbers, int target) {
        List<List<Integer>> found = new ArrayList<>();
        search(numbers, target, new ArrayList<>(), found);
        return found;
    }

    /** Adds to `found` each way to complete `chosen` with `numbers` that add up to `missing`. */
    static void search(int[] numbers, int missing, List<Integer> chosen,
                       List<List<Integer>> found) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(picks(new int[] {2, 3, 5, 7}, 10));
    }
}
