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
        throw new UnsupportedOperationException("not written yet");
    }

    /** Moves `disks` disks from `from` to the peg after the next. */
    static void twoOn(int disks, char from, Visit visit) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        oneOn(2, 'A', (disk, from, to) -> {
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
        });
    }
}
