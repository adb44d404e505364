/** Go from small towers to large, and keep each answer in a table. */
public class Table {
    public static void main(String[] args) {
        long[] table = new long[63];
        for (int disks = 1; disks < table.length; disks++) {
            table[disks] = (1L << disks) - 1; // Park no disks.
            for (int parked = 1; parked < disks; parked++) {
                long moves = 2 * table[parked] + (1L << (disks - parked)) - 1;
                table[disks] = Math.min(table[disks], moves);
            }
        }
        System.out.println("62 disks take " + table[62] + " moves");
    }
}
