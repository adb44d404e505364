package hanoi_kit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;

/** Sees how an answer's calls nest, and can cut the inner ones short. */
public final class Watch {
    public static boolean isOn;
    /** A function that is open this many times returns at once. */
    static int cutAt = -1;
    static boolean isTrue;

    /** For each function, how many calls of it each of its open calls has led to. */
    private static final List<List<Integer>> OPEN = new ArrayList<>();
    private static int nesting;
    private static int depth;
    private static int mostOpen;
    private static int branches;

    private Watch() {}

    /** Returns whether the call is cut. */
    public static synchronized boolean enter(int function) {
        while (OPEN.size() <= function) {
            OPEN.add(new ArrayList<>());
        }
        List<Integer> calls = OPEN.get(function);
        int waiting = calls.size();
        nesting++;
        if (waiting > 0) {
            int made = calls.get(waiting - 1) + 1;
            calls.set(waiting - 1, made);
            depth = Math.max(depth, nesting);
            branches = Math.max(branches, made);
        }
        calls.add(0);
        mostOpen = Math.max(mostOpen, waiting + 1);
        return waiting == cutAt;
    }

    public static synchronized void leave(int function) {
        List<Integer> calls = OPEN.get(function);
        calls.remove(calls.size() - 1);
        nesting--;
    }

    /** What a cut call returns, if its result is of the type with this name. */
    @SuppressWarnings("unchecked")
    public static <T> T standIn(String type) {
        int number = isTrue ? 1 : 0;
        Object value = switch (type) {
            case "boolean", "Boolean" -> isTrue;
            case "byte", "Byte" -> (byte) number;
            case "short", "Short" -> (short) number;
            case "char", "Character" -> (char) number;
            case "int", "Integer" -> number;
            case "long", "Long" -> (long) number;
            case "float", "Float" -> (float) number;
            case "double", "Double" -> (double) number;
            case "String" -> "";
            case "List", "ArrayList" -> new ArrayList<>();
            case "Set", "HashSet" -> new HashSet<>();
            case "Map", "HashMap" -> new HashMap<>();
            default -> null;
        };
        return (T) value;
    }

    public static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    /** The text of the judge's record. It also starts the counts again. */
    static synchronized String report() {
        String report = depth + " " + mostOpen + " " + branches;
        depth = mostOpen = branches = 0;
        return report;
    }
}
