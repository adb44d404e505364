import java.util.ArrayDeque;
import java.util.Deque;

/** Keep the work still to do on a stack, and the recursion becomes a loop. */
public class ExplicitStack {
    enum Kind { TOWER, DISK }

    record Task(Kind kind, int size, char from, char to, char spare) {}

    static void solve(int disks) {
        Deque<Task> stack = new ArrayDeque<>();
        stack.push(new Task(Kind.TOWER, disks, 'A', 'C', 'B'));
        while (!stack.isEmpty()) {
            Task task = stack.pop();
            int size = task.size();
            char from = task.from(), to = task.to(), spare = task.spare();
            if (task.kind() == Kind.DISK) {
                System.out.printf("Move disk %d from %c to %c", size, from, to);
                System.out.printf("   (tasks left: %d)%n", stack.size());
            } else if (size > 0) {
                // Step 3, then step 2, then step 1.
                stack.push(new Task(Kind.TOWER, size - 1, spare, to, from));
                stack.push(new Task(Kind.DISK, size, from, to, spare));
                stack.push(new Task(Kind.TOWER, size - 1, from, spare, to));
            }
        }
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        solve(disks);
    }
}
