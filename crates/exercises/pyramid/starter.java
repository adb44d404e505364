public class Pyramid {
    /** The number of oranges in a pyramid of `layers` square layers. */
    static long pyramid(long layers) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(pyramid(3));
    }
}
