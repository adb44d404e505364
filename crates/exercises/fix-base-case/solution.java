import java.util.ArrayList;
import java.util.List;

public class FixBaseCase {
    record Move(int disk, char from, char to) {}

    /** The moves that take `disks` disks from `from` to `to`. */
    static List<Move> moves(int disks, char from, char to, char spare) {
        List<Move> made = new ArrayList<>();
        if (disks == 0) {
            return made;
        }
        made.addAll(moves(disks - 1, from, spare, to));
        made.add(new Move(disks, from, to));
        made.addAll(moves(disks - 1, spare, to, from));
        return made;
    }

    public static void main(String[] args) {
        System.out.println(moves(2, 'A', 'C', 'B'));
    }
}
