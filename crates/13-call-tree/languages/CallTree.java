/** Data can be recursive too: a tree holds smaller trees. */
public class CallTree {
    record Branch(Branch left, String step, Branch right) {}

    static Branch build(int disks, char from, char to, char spare) {
        if (disks == 0) {
            return null;
        }
        Branch left = build(disks - 1, from, spare, to);
        String step = "Move disk " + disks + " from " + from + " to " + to;
        Branch right = build(disks - 1, spare, to, from);
        return new Branch(left, step, right);
    }

    static void walk(Branch tree) {
        if (tree == null) {
            return;
        }
        walk(tree.left());
        System.out.println(tree.step());
        walk(tree.right());
    }

    static int size(Branch tree) {
        if (tree == null) {
            return 1;
        }
        return 1 + size(tree.left()) + size(tree.right());
    }

    static int height(Branch tree) {
        if (tree == null) {
            return 0;
        }
        return 1 + Math.max(height(tree.left()), height(tree.right()));
    }

    public static void main(String[] args) {
        int disks = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        Branch tree = build(disks, 'A', 'C', 'B');
        walk(tree);
        System.out.println("Size: " + size(tree));
        System.out.println("Height: " + height(tree));
    }
}
