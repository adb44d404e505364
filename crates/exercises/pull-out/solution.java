public class PullOut {
    interface Visit {
        void move(int disk, char from, char to);
    }

    /** Takes the largest of `disks` disks from `from` to `to`, and leaves the others on `from`. */
    static void pullOut(int disks, char from, char to, char spare, Visit visit) {
        if (disks == 0) {
            return;
        }
        tower(disks - 1, from, spare, to, visit);
        visit.move(disks, from, to);
        tower(disks - 1, spare, from, to, visit);
    }

    static void tower(int disks, char from, char to, char spare, Visit visit) {
        if (disks == 0) {
            return;
        }
        tower(disks - 1, from, spare, to, visit);
        visit.move(disks, from, to);
        tower(disks - 1, spare, to, from, visit);
    }

    public static void main(String[] args) {
        pullOut(3, 'A', 'C', 'B', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
