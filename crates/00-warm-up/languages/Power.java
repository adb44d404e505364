/** A power is the number, times a smaller power. */
public class Power {
    static long power(long number, int count) {
        if (count == 0) {
            return 1;
        }
        return number * power(number, count - 1);
    }

    public static void main(String[] args) {
        System.out.println("3 to the power 4 is " + power(3, 4));
    }
}
