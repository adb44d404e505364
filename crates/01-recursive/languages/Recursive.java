/** To move a tower, move a smaller tower twice. */
public class Recursive {
    static void solve(int disks, char from, char to, char spare) {
        if (disks == 0) {
            return;
        }
        solve(disks - 1, from, spare, to);
        System.out.printf("Move disk %d from %c to %c%n", disks, from, to);
        solve(disks - 1, spare, to, from);
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        solve(disks, 'A', 'C', 'B');
    }
}
