public class FixOrder {
    interface Visit {
        void move(int disk, char from, char to);
    }

    /** Takes back the moves that took `disks` disks from `from` to `to`, the latest first. */
    static void undo(int disks, char from, char to, char spare, Visit visit) {
        if (disks == 0) {
            return;
        }
        undo(disks - 1, spare, to, from, visit);
        visit.move(disks, to, from);
        undo(disks - 1, from, spare, to, visit);
    }

    public static void main(String[] args) {
        undo(2, 'A', 'C', 'B', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
