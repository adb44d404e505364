public class Mirror {
    /** A number, or two smaller trees. */
    sealed interface Tree permits Leaf, Branch {}

    record Leaf(int number) implements Tree {}

    record Branch(Tree left, Tree right) implements Tree {}

    /** A new tree, which is `tree` as a mirror shows it. */
    static Tree mirror(Tree tree) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        Tree pair = new Branch(new Leaf(1), new Leaf(2));
        System.out.println(mirror(new Branch(pair, new Leaf(3))));
    }
}
