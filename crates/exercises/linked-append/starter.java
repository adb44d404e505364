public class LinkedAppend {
    /** A number and a shorter list. The empty list is null. */
    record Node(long value, Node rest) {}

    /** A new list, with the numbers of the chain and then the last one. */
    static Node append(Node chain, long last) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        System.out.println(append(new Node(5, new Node(3, null)), 9));
    }
}
