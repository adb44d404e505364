/** On four pegs, try every number of disks to park, and keep the best. */
public class FourPegs {
    static long onFourPegs(int disks) {
        long best = onThreePegs(disks); // Park no disks.
        for (int parked = 1; parked < disks; parked++) {
            long moves = 2 * onFourPegs(parked) + onThreePegs(disks - parked);
            best = Math.min(best, moves);
        }
        return best;
    }

    static long onThreePegs(int disks) {
        return (1L << disks) - 1;
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 5;
        for (int parked = 0; parked < disks; parked++) {
            long small = onFourPegs(parked);
            long large = onThreePegs(disks - parked);
            System.out.printf("Park %d: 2 x %d + %d = %d%n",
                    parked, small, large, 2 * small + large);
        }
        System.out.println("Fewest moves: " + onFourPegs(disks));
    }
}
