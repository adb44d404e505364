import java.util.ArrayList;
import java.util.List;

public class CountInversions {
    /** The number of pairs of `items` in which the larger one comes first. */
    static long inversions(List<Integer> items) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** The same items, from smallest to largest. */
    static List<Integer> mergeSort(List<Integer> items) {
        if (items.size() <= 1) {
            return new ArrayList<>(items);
        }
        int middle = items.size() / 2;
        List<Integer> left = mergeSort(items.subList(0, middle));
        List<Integer> right = mergeSort(items.subList(middle, items.size()));
        return merge(left, right);
    }

    /** Joins two sorted lists into one. */
    static List<Integer> merge(List<Integer> left, List<Integer> right) {
        List<Integer> merged = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (i < left.size() && j < right.size()) {
            if (left.get(i) <= right.get(j)) {
                merged.add(left.get(i));
                i++;
            } else {
                merged.add(right.get(j));
                j++;
            }
        }
        merged.addAll(left.subList(i, left.size()));
        merged.addAll(right.subList(j, right.size()));
        return merged;
    }

    public static void main(String[] args) {
        System.out.println(inversions(List.of(3, 4, 1, 2)));
    }
}
