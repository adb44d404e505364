import java.util.ArrayList;
import java.util.List;

public class LevyCurve {
    /** The direction of each line of the curve, if it starts as one line at that angle. */
    static List<Integer> curve(int depth, int angle) {
        if (depth == 0) {
            return List.of(angle);
        }
        List<Integer> angles = new ArrayList<>();
        angles.addAll(curve(depth - 1, angle - 45));
        angles.addAll(curve(depth - 1, angle + 45));
        return angles;
    }

    public static void main(String[] args) {
        System.out.println(curve(2, 0));
    }
}
