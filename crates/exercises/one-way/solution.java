public class OneWay {
    interface Visit {
        void move(int disk, char from, char to);
    }

    /** The only peg that a disk on `peg` may move to. */
    static char next(char peg) {
        return "BCA".charAt("ABC".indexOf(peg));
    }

    /** Moves `disks` disks from `from` to the next peg. */
    static void oneOn(int disks, char from, Visit visit) {
        if (disks == 0) {
            return;
        }
        char near = next(from);
        char far = next(near);
        twoOn(disks - 1, from, visit);
        visit.move(disks, from, near);
        twoOn(disks - 1, far, visit);
    }

    /** Moves `disks` disks from `from` to the peg after the next. */
    static void twoOn(int disks, char from, Visit visit) {
        if (disks == 0) {
            return;
        }
        char near = next(from);
        char far = next(near);
        twoOn(disks - 1, from, visit);
        visit.move(disks, from, near);
        oneOn(disks - 1, far, visit);
        visit.move(disks, near, far);
        twoOn(disks - 1, from, visit);
    }

    public static void main(String[] args) {
        oneOn(2, 'A', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
