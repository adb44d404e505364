import java.util.ArrayList;
import java.util.List;

public class PaintFence {
    /** Every way to paint each `?` in `fence` as `r`, `g` or `b`, so that all neighbours differ. */
    static List<String> paint(String fence) {
        List<String> found = new ArrayList<>();
        search(fence, "", found);
        return found;
    }

    /** Adds to `found` each way to go on from `painted` through the `rest` of the fence. */
    static void search(String rest, String painted, List<String> found) {
        if (rest.isEmpty()) {
            found.add(painted);
            return;
        }
        for (String colour : List.of("r", "g", "b")) {
            boolean fits = rest.startsWith("?") || rest.startsWith(colour);
            if (fits && !painted.endsWith(colour)) {
                // The call gets a new string, so there is nothing to undo.
                search(rest.substring(1), painted + colour, found);
            }
        }
    }

    public static void main(String[] args) {
        System.out.println(paint("r??g"));
    }
}
