import java.util.ArrayList;
import java.util.List;

public class CountInversions {
    /** A sorted list, and the number of inversions that were found while sorting it. */
    record Counted(List<Integer> items, long count) {}

    /** The number of pairs of `items` in which the larger one comes first. */
    static long inversions(List<Integer> items) {
        return mergeSort(items).count();
    }

    /** The same items, from smallest to largest, and the number of inversions that they had. */
    static Counted mergeSort(List<Integer> items) {
        if (items.size() <= 1) {
            return new Counted(new ArrayList<>(items), 0);
        }
        int middle = items.size() / 2;
        Counted left = mergeSort(items.subList(0, middle));
        Counted right = mergeSort(items.subList(middle, items.size()));
        Counted merged = merge(left.items(), right.items());
        return new Counted(merged.items(), left.count() + right.count() + merged.count());
    }

    /** Joins two sorted lists into one, and counts the inversions that have an item in each. */
    static Counted merge(List<Integer> left, List<Integer> right) {
        List<Integer> merged = new ArrayList<>();
        long count = 0;
        int i = 0;
        int j = 0;
        while (i < left.size() && j < right.size()) {
            if (left.get(i) <= right.get(j)) {
                merged.add(left.get(i));
                i++;
            } else {
                merged.add(right.get(j));
                j++;
                count += left.size() - i; // It passes all that are still waiting on the left.
            }
        }
        merged.addAll(left.subList(i, left.size()));
        merged.addAll(right.subList(j, right.size()));
        return new Counted(merged, count);
    }

    public static void main(String[] args) {
        System.out.println(inversions(List.of(3, 4, 1, 2)));
    }
}
