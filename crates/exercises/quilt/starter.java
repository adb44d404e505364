import java.util.ArrayList;
import java.util.List;

public class Quilt {
    /** The rows of a quilt whose top left square has the first colour. */
    static List<String> quilt(int depth, String first, String second) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        for (String line : quilt(2, "#", ".")) {
            System.out.println(line);
        }
    }
}
