import java.util.ArrayList;
import java.util.List;

/** Prints each safe way to put n queens on a board, as a list of columns. */
public class Queens {
    static void queens(int n, List<Integer> placed) {
        if (placed.size() == n) {
            System.out.println(placed);
            return;
        }
        for (int column = 1; column <= n; column++) {
            if (isSafe(placed, column)) {
                placed.add(column); // Choose,
                queens(n, placed); // explore,
                placed.remove(placed.size() - 1); // and undo.
            }
        }
    }

    static boolean isSafe(List<Integer> placed, int column) {
        for (int row = 0; row < placed.size(); row++) {
            int other = placed.get(row);
            int rowsApart = placed.size() - row;
            if (other == column || Math.abs(other - column) == rowsApart) {
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        int n = args.length > 0 ? Integer.parseInt(args[0]) : 4;
        queens(n, new ArrayList<>());
    }
}
