import java.util.List;

public class CountLeaves {
    /** A number, and any number of smaller trees. */
    record Node(long value, List<Node> children) {}

    /** How many nodes of the tree have no children. */
    static long leaves(Node tree) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        Node left = new Node(2, List.of(new Node(5, List.of()), new Node(6, List.of())));
        Node tree = new Node(1, List.of(left, new Node(3, List.of()), new Node(4, List.of())));
        System.out.println(leaves(tree));
    }
}
