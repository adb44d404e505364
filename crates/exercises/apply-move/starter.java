import java.util.ArrayList;
import java.util.List;

public class ApplyMove {
    /** Moves the top disk of `from` to `to` and returns it, or returns null if it may not. */
    static Integer apply(List<List<Integer>> pegs, char from, char to) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        List<List<Integer>> pegs = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        pegs.get(0).add(3);
        pegs.get(0).add(1);
        pegs.get(1).add(2);
        System.out.println(apply(pegs, 'A', 'B') + " " + pegs);
    }
}
