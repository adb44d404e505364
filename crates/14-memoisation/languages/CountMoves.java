import java.util.HashMap;
import java.util.Map;

/** Counts the moves of a tower, with a memo whose key has three parts. */
public class CountMoves {
    record Call(int disks, char from, char to) {}

    static long count(int disks, char from, char to, char spare,
                      Map<Call, Long> memo) {
        Call key = new Call(disks, from, to);
        if (memo.containsKey(key)) {
            return memo.get(key);
        }
        long moves = 0;
        if (disks > 0) {
            long before = count(disks - 1, from, spare, to, memo);
            long after = count(disks - 1, spare, to, from, memo);
            moves = before + 1 + after;
        }
        memo.put(key, moves);
        return moves;
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        Map<Call, Long> memo = new HashMap<>();
        System.out.println("Moves: " + count(disks, 'A', 'C', 'B', memo));
        System.out.println("Answers in the memo: " + memo.size());
    }
}
