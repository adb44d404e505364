/** A move's number, written in binary, says what the move is. */
public class Bitwise {
    record Move(int disk, char from, char to) {}

    static Move nthMove(int disks, long number) {
        String pegs = disks % 2 == 1 ? "ABC" : "ACB";
        int disk = Long.numberOfTrailingZeros(number) + 1;
        int leaves = (int) ((number & (number - 1)) % 3);
        int lands = (int) ((number | (number - 1)) % 3 + 1) % 3;
        return new Move(disk, pegs.charAt(leaves), pegs.charAt(lands));
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        for (long number = 1; number < (1L << disks); number++) {
            Move step = nthMove(disks, number);
            String bits = Long.toBinaryString(number);
            System.out.print("0".repeat(disks - bits.length()) + bits);
            System.out.printf("  Move disk %d from %c to %c%n",
                    step.disk(), step.from(), step.to());
        }
    }
}
