import java.util.ArrayList;
import java.util.List;

public class Quilt {
    /** The rows of a quilt whose top left square has the first colour. */
    static List<String> quilt(int depth, String first, String second) {
        if (depth == 0) {
            return List.of(first);
        }
        List<String> plain = quilt(depth - 1, first, second);
        List<String> swapped = quilt(depth - 1, second, first);
        List<String> rows = new ArrayList<>();
        for (String row : plain) {
            rows.add(row + row);
        }
        for (int index = 0; index < plain.size(); index++) {
            rows.add(plain.get(index) + swapped.get(index));
        }
        return rows;
    }

    public static void main(String[] args) {
        for (String line : quilt(2, "#", ".")) {
            System.out.println(line);
        }
    }
}
