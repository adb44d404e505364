package hanoi_kit;

/** A right program, which fills as many bytes as its argument says. */
final class Control {
    private static final int PIECE = 1 << 16;

    private Control() {}

    public static void main(String[] args) {
        byte[][] pieces = new byte[(int) (Long.parseLong(args[0]) / PIECE)][PIECE];
        System.out.println(pieces.length);
    }
}
