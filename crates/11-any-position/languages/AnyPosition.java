/** From any position, start with the largest disk. */
public class AnyPosition {
    /** The position has each disk's peg, largest disk first. */
    static void gather(String position, String goal) {
        if (position.isEmpty()) {
            return;
        }
        String from = position.substring(0, 1), smaller = position.substring(1);
        if (from.equals(goal)) {
            gather(smaller, goal); // The largest disk is on the goal already.
        } else {
            String spare = third(from, goal);
            gather(smaller, spare); // Clear the way for the largest disk.
            int disk = position.length();
            System.out.printf("Move disk %d from %s to %s%n", disk, from, goal);
            gather(spare.repeat(disk - 1), goal); // The rest are a tower now.
        }
    }

    /** The peg that is neither of these two. */
    static String third(String one, String other) {
        return "ABC".replace(one, "").replace(other, "");
    }

    static long distance(String position, String goal) {
        if (position.isEmpty()) {
            return 0;
        }
        String from = position.substring(0, 1), smaller = position.substring(1);
        if (from.equals(goal)) {
            return distance(smaller, goal);
        }
        return distance(smaller, third(from, goal)) + (1L << smaller.length());
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        String position = "ACB".repeat(disks).substring(0, disks);
        System.out.println("Distance: " + distance(position, "C"));
        gather(position, "C");
    }
}
