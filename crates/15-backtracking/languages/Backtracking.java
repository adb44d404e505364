import java.util.ArrayList;
import java.util.List;

/** Make a choice, explore what follows from it, and undo it. */
public class Backtracking {
    static void subsets(int n, List<Integer> chosen) {
        if (n == 0) {
            System.out.println(chosen);
            return;
        }
        subsets(n - 1, chosen); // First leave item n out. Then
        chosen.add(n); // choose it,
        subsets(n - 1, chosen); // explore,
        chosen.remove(chosen.size() - 1); // and undo the choice.
    }

    static void permutations(int n, List<Integer> order) {
        if (order.size() == n) {
            System.out.println(order);
            return;
        }
        for (int item = 1; item <= n; item++) {
            if (!order.contains(item)) {
                order.add(item); // Choose,
                permutations(n, order); // explore,
                order.remove(order.size() - 1); // and undo.
            }
        }
    }

    public static void main(String[] args) {
        int n = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        System.out.println("Subsets:");
        subsets(n, new ArrayList<>());
        System.out.println("Permutations:");
        permutations(n, new ArrayList<>());
    }
}
