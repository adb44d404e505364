import java.util.ArrayList;
import java.util.List;

public class PaintFence {
    /** Every way to paint each `?` in `fence` as `r`, `g` or `b`, so that all neighbours differ. */
    static List<String> paint(String fence) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(paint("r??g"));
    }
}
