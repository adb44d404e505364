/** A function can call itself, on a smaller problem. */
public class WarmUp {
    static void countdown(int n) {
        if (n == 0) {
            System.out.println("Go!");
            return;
        }
        System.out.println(n);
        countdown(n - 1);
    }

    static long factorial(int n) {
        if (n == 0) {
            return 1;
        }
        long smaller = factorial(n - 1);
        return n * smaller;
    }

    public static void main(String[] args) {
        int n = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        countdown(n);
        long answer = factorial(n);
        System.out.println("The factorial of " + n + " is " + answer);
    }
}
