public class SumTo {
    /** The sum of the whole numbers from 1 to n. */
    static long sumTo(int n) {
        if (n == 0) {
            return 0;
        }
        return sumTo(n - 1) + n;
    }

    public static void main(String[] args) {
        System.out.println(sumTo(4));
    }
}
