public class LinkedTotal {
    /** A number and a shorter list. The empty list is null. */
    record Node(long value, Node rest) {}

    /** The numbers in the chain, added up. */
    static long total(Node chain) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(total(new Node(5, new Node(3, new Node(9, null)))));
    }
}
