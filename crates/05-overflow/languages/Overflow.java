import java.math.BigInteger;

/** A long wraps silently. BigInteger has no limit. */
public class Overflow {
    public static void main(String[] args) {
        int disks = 64;
        System.out.println("1L << 64        = " + (1L << disks));
        System.out.println("(1L << 64) - 1  = " + ((1L << disks) - 1));

        long moves = 0;
        for (int disk = 1; disk <= disks; disk++) {
            moves = 2 * moves + 1;
        }
        System.out.println("by doubling     = " + moves);
        System.out.println("read unsigned   = " + Long.toUnsignedString(moves));

        BigInteger exact = BigInteger.ONE.shiftLeft(disks).subtract(BigInteger.ONE);
        System.out.println("BigInteger      = " + exact);
    }
}
