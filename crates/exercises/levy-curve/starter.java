import java.util.ArrayList;
import java.util.List;

public class LevyCurve {
    /** The direction of each line of the curve, if it starts as one line at that angle. */
    static List<Integer> curve(int depth, int angle) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(curve(2, 0));
    }
}
