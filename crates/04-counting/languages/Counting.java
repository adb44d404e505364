/** One more disk doubles the moves and adds one. */
public class Counting {
    static long solve(int disks, char from, char to, char spare) {
        if (disks == 0) {
            return 0;
        }
        long before = solve(disks - 1, from, spare, to);
        System.out.printf("Move disk %d from %c to %c%n", disks, from, to);
        long after = solve(disks - 1, spare, to, from);
        return before + 1 + after;
    }

    static long count(int disks) {
        if (disks == 0) {
            return 0;
        }
        return 2 * count(disks - 1) + 1;
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        if (disks <= 10) {
            long total = solve(disks, 'A', 'C', 'B');
            System.out.println("Total moves: " + total);
        }
        System.out.println("M(" + disks + ") = " + count(disks));
    }
}
