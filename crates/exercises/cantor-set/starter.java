public class CantorSet {
    /** A line of that length, with its middle thirds removed as often as the depth says. */
    static String cantor(int depth, int length) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(cantor(2, 9));
    }
}
