/** Step 3 is a tail call, so a loop can replace it. */
public class TailLoop {
    static void solve(int disks, char from, char to, char spare) {
        for (int disk = disks; disk > 0; disk--) {
            solve(disk - 1, from, spare, to);
            System.out.printf("Move disk %d from %c to %c%n", disk, from, to);
            char oldFrom = from;
            from = spare;
            spare = oldFrom;
        }
    }

    public static void main(String[] args) {
        solve(3, 'A', 'C', 'B');
    }
}
