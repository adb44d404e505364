import java.util.ArrayDeque;
import java.util.Deque;

/** Disk 1 goes round a circle on odd moves, and even moves are forced. */
public class OddEven {
    record Peg(char name, Deque<Integer> disks) {
        int top() {
            return disks.isEmpty() ? Integer.MAX_VALUE : disks.peek();
        }
    }

    static void solve(int disks) {
        Peg here = new Peg('A', new ArrayDeque<>());
        Peg ahead = new Peg(disks % 2 == 1 ? 'C' : 'B', new ArrayDeque<>());
        Peg behind = new Peg(disks % 2 == 1 ? 'B' : 'C', new ArrayDeque<>());
        for (int disk = disks; disk > 0; disk--) {
            here.disks().push(disk);
        }
        for (long number = 1; number < (1L << disks); number++) {
            if (number % 2 == 1) {
                play(here, ahead); // Disk 1 goes one peg on.
                Peg before = here;
                here = ahead;
                ahead = behind;
                behind = before;
            } else {
                play(ahead, behind); // Disk 1 stays here.
            }
        }
    }

    /** Makes the only legal move between two pegs. */
    static void play(Peg one, Peg other) {
        Peg from = one.top() < other.top() ? one : other;
        Peg to = from == one ? other : one;
        int disk = from.disks().pop();
        to.disks().push(disk);
        System.out.printf("Move disk %d from %c to %c%n",
                disk, from.name(), to.name());
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        solve(disks);
    }
}
