public class Pyramid {
    /** The number of oranges in a pyramid of `layers` square layers. */
    static long pyramid(long layers) {
        if (layers == 0) {
            return 0;
        }
        long smaller = pyramid(layers - 1);
        return smaller + layers * layers;
    }

    public static void main(String[] args) {
        System.out.println(pyramid(3));
    }
}
