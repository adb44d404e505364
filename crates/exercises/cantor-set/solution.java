public class CantorSet {
    /** A line of that length, with its middle thirds removed as often as the depth says. */
    static String cantor(int depth, int length) {
        if (depth == 0) {
            return "#".repeat(length);
        }
        String side = cantor(depth - 1, length / 3);
        String gap = ".".repeat(length / 3);
        return side + gap + side;
    }

    public static void main(String[] args) {
        System.out.println(cantor(2, 9));
    }
}
