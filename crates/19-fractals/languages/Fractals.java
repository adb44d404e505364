import java.util.ArrayList;
import java.util.List;

/** A picture can be made of smaller copies of itself. */
public class Fractals {
    static List<String> triangle(int depth) {
        if (depth == 0) {
            return List.of("*");
        }
        List<String> smaller = triangle(depth - 1);
        String gap = " ".repeat(smaller.size());
        List<String> rows = new ArrayList<>();
        for (String row : smaller) {
            rows.add(gap + row + gap); // One copy on top,
        }
        for (String row : smaller) {
            rows.add(row + " " + row); // and two below it.
        }
        return rows;
    }

    public static void main(String[] args) {
        int depth = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        int stars = 0;
        for (String row : triangle(depth)) {
            System.out.println(row.stripTrailing());
            stars += row.replace(" ", "").length();
        }
        System.out.println("Stars: " + stars);
    }
}
