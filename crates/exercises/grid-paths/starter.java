import java.util.HashMap;
import java.util.Map;

public class GridPaths {
    /** The number of paths to a corner that is `right` blocks right and `down` blocks down. */
    static long paths(int right, int down) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(paths(2, 1));
    }
}
