public class FinishTower {
    interface Visit {
        void move(int disk, char from, char to);
    }

    /** Ends with all the disks on `to`. The largest starts on `from`, and the rest on `spare`. */
    static void finish(int disks, char from, char to, char spare, Visit visit) {
        visit.move(disks, from, to);
        tower(disks - 1, spare, to, from, visit);
    }

    /** A helper: moves a whole tower of `disks` disks from `from` to `to`. */
    static void tower(int disks, char from, char to, char spare, Visit visit) {
        if (disks == 0) {
            return;
        }
        tower(disks - 1, from, spare, to, visit);
        visit.move(disks, from, to);
        tower(disks - 1, spare, to, from, visit);
    }

    public static void main(String[] args) {
        finish(3, 'A', 'C', 'B', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
