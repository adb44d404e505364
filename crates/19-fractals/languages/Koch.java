import java.util.Locale;

/** Prints Koch's curve as an SVG picture, which a browser can show. */
public class Koch {
    static void koch(int depth, double length, int angle) {
        if (depth == 0) {
            double right = length * Math.cos(Math.toRadians(angle));
            double down = length * Math.sin(Math.toRadians(angle));
            System.out.printf(Locale.ROOT, "l %.3f %.3f%n", right, down);
            return;
        }
        for (int turn : new int[] {0, -60, 60, 0}) {
            koch(depth - 1, length / 3, angle + turn);
        }
    }

    public static void main(String[] args) {
        int depth = args.length > 0 ? Integer.parseInt(args[0]) : 2;
        System.out.println(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 660'>");
        System.out.println("<path fill='none' stroke='blue' d='M 30 180");
        koch(depth, 540, 0);
        System.out.println("'/></svg>");
    }
}
