public class NeighboursOnly {
    interface Visit {
        void move(int disk, char from, char to);
    }

    /** Moves `disks` disks from one end of the row to the other. Every move is to or from B. */
    static void solve(int disks, char from, char to, Visit visit) {
        if (disks == 0) {
            return;
        }
        solve(disks - 1, from, to, visit);
        visit.move(disks, from, 'B');
        solve(disks - 1, to, from, visit);
        visit.move(disks, 'B', to);
        solve(disks - 1, from, to, visit);
    }

    public static void main(String[] args) {
        solve(2, 'A', 'C', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
