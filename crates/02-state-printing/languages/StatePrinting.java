import java.util.ArrayList;
import java.util.List;

/** Each peg is a stack, and each move is a pop and a push. */
public class StatePrinting {
    static final char[] NAMES = {'A', 'B', 'C'};

    static void solve(int disks, int from, int to, int spare,
                      List<List<Integer>> pegs) {
        if (disks == 0) {
            return;
        }
        solve(disks - 1, from, spare, to, pegs);
        List<Integer> source = pegs.get(from);
        List<Integer> target = pegs.get(to);
        check(source, target);
        int disk = source.remove(source.size() - 1);
        target.add(disk);
        System.out.printf("Move disk %d from %c to %c%n",
                          disk, NAMES[from], NAMES[to]);
        System.out.println("    " + pegs);
        solve(disks - 1, spare, to, from, pegs);
    }

    static void check(List<Integer> source, List<Integer> target) {
        if (!target.isEmpty() && top(target) < top(source)) {
            throw new IllegalStateException("illegal move");
        }
    }

    static int top(List<Integer> peg) {
        return peg.get(peg.size() - 1);
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        List<List<Integer>> pegs =
            List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int disk = disks; disk > 0; disk--) {
            pegs.get(0).add(disk);
        }
        solve(disks, 0, 2, 1, pegs);
    }
}
