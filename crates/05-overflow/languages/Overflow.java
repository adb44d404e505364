/** Each disk needs one more bit, so a long counts 63 disks and no more. */
public class Overflow {
    static long count(int disks) {
        if (disks == 0) {
            return 0;
        }
        long smaller = count(disks - 1);
        return Math.addExact(Math.multiplyExact(smaller, 2), 1);
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 63;
        for (int size = disks; size < disks + 3; size++) {
            try {
                System.out.printf("count(%d) = %d%n", size, count(size));
            } catch (ArithmeticException overflow) {
                System.out.printf("count(%d) does not fit%n", size);
            }
        }
    }
}
