import java.util.ArrayList;
import java.util.List;

/** Two threads calculate the two halves of the solution. */
public class Parallel {
    static void solve(int disks) throws InterruptedException {
        if (disks == 0) {
            return;
        }
        List<String> first = new ArrayList<>();
        List<String> second = new ArrayList<>();
        Thread other = new Thread(() -> fill(disks - 1, 'B', 'C', 'A', second));
        other.start(); // Step 3
        fill(disks - 1, 'A', 'B', 'C', first); // Step 1, meanwhile
        other.join();

        for (String step : first) {
            System.out.println(step + "   (this thread)");
        }
        System.out.println("Move disk " + disks + " from A to C");
        for (String step : second) {
            System.out.println(step + "   (the other thread)");
        }
    }

    static void fill(int disks, char from, char to, char spare,
            List<String> moves) {
        if (disks == 0) {
            return;
        }
        fill(disks - 1, from, spare, to, moves);
        moves.add("Move disk " + disks + " from " + from + " to " + to);
        fill(disks - 1, spare, to, from, moves);
    }

    public static void main(String[] args) throws InterruptedException {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        solve(disks);
    }
}
