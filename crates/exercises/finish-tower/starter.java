public class FinishTower {
    interface Visit {
        void move(int disk, char from, char to);
    }

    /** Ends with all the disks on `to`. The largest starts on `from`, and the rest on `spare`. */
    static void finish(int disks, char from, char to, char spare, Visit visit) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** A helper: moves a whole tower of `disks` disks from `from` to `to`. */
    static void tower(int disks, char from, char to, char spare, Visit visit) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        finish(3, 'A', 'C', 'B', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
