import java.util.HashMap;
import java.util.Map;

public class GridPaths {
    record Call(int right, int down) {}

    /** The number of paths to a corner that is `right` blocks right and `down` blocks down. */
    static long paths(int right, int down) {
        return pathsMemo(right, down, new HashMap<>());
    }

    static long pathsMemo(int right, int down, Map<Call, Long> memo) {
        if (right == 0 || down == 0) {
            return 1;
        }
        Call key = new Call(right, down);
        if (memo.containsKey(key)) {
            return memo.get(key);
        }
        long answer = pathsMemo(right - 1, down, memo) + pathsMemo(right, down - 1, memo);
        memo.put(key, answer);
        return answer;
    }

    public static void main(String[] args) {
        System.out.println(paths(2, 1));
    }
}
