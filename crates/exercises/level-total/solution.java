import java.util.List;

public class LevelTotal {
    /** A number, and any number of smaller trees. */
    record Node(long value, List<Node> children) {}

    /** The numbers on one level of the tree, added up. The root is on level 0. */
    static long total(Node tree, int level) {
        if (level == 0) {
            return tree.value();
        }
        long soFar = 0;
        for (Node child : tree.children()) {
            soFar += total(child, level - 1);
        }
        return soFar;
    }

    public static void main(String[] args) {
        Node left = new Node(2, List.of(new Node(5, List.of()), new Node(6, List.of())));
        Node tree = new Node(1, List.of(left, new Node(3, List.of()), new Node(4, List.of())));
        System.out.println(total(tree, 2));
    }
}
