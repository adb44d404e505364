import java.util.ArrayList;
import java.util.List;

/** Cut the problem in half, and the recursion stays shallow. */
public class DivideAndConquer {
    static List<Integer> sort(List<Integer> items) {
        if (items.size() <= 1) {
            return new ArrayList<>(items);
        }
        int middle = items.size() / 2; // Divide,
        List<Integer> left = sort(items.subList(0, middle)); // conquer,
        List<Integer> right = sort(items.subList(middle, items.size()));
        System.out.println("Merge " + left + " and " + right);
        return merge(left, right); // and combine.
    }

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

    static int search(List<Integer> items, int wanted, int start, int end) {
        if (start == end) {
            return -1;
        }
        int middle = start + (end - start) / 2;
        System.out.println("Look at " + items.get(middle));
        if (wanted == items.get(middle)) {
            return middle;
        }
        if (wanted < items.get(middle)) {
            return search(items, wanted, start, middle);
        }
        return search(items, wanted, middle + 1, end);
    }

    public static void main(String[] args) {
        int n = args.length > 0 ? Integer.parseInt(args[0]) : 8;
        List<Integer> items = new ArrayList<>();
        for (int number = 1; number <= n; number++) {
            items.add(number * 37 % 100); // Numbers in a mixed order.
        }
        System.out.println("Before: " + items);
        items = sort(items);
        System.out.println("After: " + items);
        int index = search(items, 48, 0, items.size());
        if (index == -1) {
            System.out.println("48 is not there");
        } else {
            System.out.println("48 is at index " + index);
        }
    }
}
