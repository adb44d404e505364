/** Each call says when it begins and when it returns. */
public class CallStack {
    static void solve(int disks, char from, char to, char spare, int depth) {
        String indent = "    ".repeat(depth);
        System.out.println(indent + "solve(" + disks + ") begins");
        if (disks > 0) {
            solve(disks - 1, from, spare, to, depth + 1); // Step 1
            System.out.printf("%s    Move disk %d from %c to %c%n",
                              indent, disks, from, to);
            solve(disks - 1, spare, to, from, depth + 1); // Step 3
        }
        System.out.println(indent + "solve(" + disks + ") returns");
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 2;
        solve(disks, 'A', 'C', 'B', 0);
    }
}
