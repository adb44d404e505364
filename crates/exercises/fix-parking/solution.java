public class FixParking {
    interface Visit {
        void move(int disk, char from, char to);
    }

    /** The peg that is neither `one` nor `other`. */
    static char third(char one, char other) {
        if (one == other) {
            throw new IllegalArgumentException("`third` needs two pegs, but both are " + one);
        }
        return (char) ('A' + 'B' + 'C' - one - other);
    }

    /** Moves `disks` disks from `from` to `to`, working out the spare peg for itself. */
    static void solve(int disks, char from, char to, Visit visit) {
        if (disks == 0) {
            return;
        }
        solve(disks - 1, from, third(from, to), visit);
        visit.move(disks, from, to);
        solve(disks - 1, third(from, to), to, visit);
    }

    public static void main(String[] args) {
        solve(2, 'A', 'C', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
