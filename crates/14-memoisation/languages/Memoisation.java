import java.util.HashMap;
import java.util.Map;

/** Remember each answer, and never work it out twice. */
public class Memoisation {
    static long fibonacci(int n, Map<Integer, Long> memo) {
        if (memo.containsKey(n)) {
            return memo.get(n); // Look it up,
        }
        System.out.println("Working out fibonacci(" + n + ")");
        long answer; // or work it out,
        if (n < 2) {
            answer = n;
        } else {
            answer = fibonacci(n - 1, memo) + fibonacci(n - 2, memo);
        }
        memo.put(n, answer); // and write it down.
        return answer;
    }

    public static void main(String[] args) {
        int n = args.length > 0 ? Integer.parseInt(args[0]) : 5;
        long answer = fibonacci(n, new HashMap<>());
        System.out.println("fibonacci(" + n + ") = " + answer);
    }
}
