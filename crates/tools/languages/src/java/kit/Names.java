package hanoi_kit;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds the names in a part of a file. */
final class Names {
    private Names() {}

    static Set<String> usedIn(Tree tree) {
        Set<String> names = new TreeSet<>();
        for (Tree part : parts(tree)) {
            names.add(Rewriter.lastName(part));
        }
        return names;
    }

    static Set<String> ofMethodsWithResults(Tree tree) {
        Set<String> names = new TreeSet<>();
        for (Tree part : parts(tree)) {
            if (part instanceof MethodTree method && !Rewriter.resultType(method).equals("void")) {
                names.add(method.getName().toString());
            }
        }
        return names;
    }

    /** Those of the variables among `trees`. A variable that is written `_` has none. */
    static List<String> declaredBy(List<? extends Tree> trees) {
        List<String> names = new ArrayList<>();
        for (Tree tree : trees) {
            if (tree instanceof VariableTree variable && !variable.getName().isEmpty()) {
                names.add(variable.getName().toString());
            }
        }
        return names;
    }

    /** Such as the `leaf` of `tree instanceof Leaf leaf`. */
    static List<String> boundIfTrue(Tree condition) {
        List<String> names = new ArrayList<>();
        if (condition instanceof ParenthesizedTree brackets) {
            names.addAll(boundIfTrue(brackets.getExpression()));
        } else if (condition instanceof BinaryTree both
                && both.getKind() == Tree.Kind.CONDITIONAL_AND) {
            names.addAll(boundIfTrue(both.getLeftOperand()));
            names.addAll(boundIfTrue(both.getRightOperand()));
        } else if (condition instanceof InstanceOfTree test) {
            names.addAll(declaredBy(parts(test.getPattern())));
        }
        return names;
    }

    private static List<Tree> parts(Tree whole) {
        List<Tree> parts = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree part, Void unused) {
                parts.add(part);
                return super.scan(part, unused);
            }
        }.scan(whole, null);
        return parts;
    }
}
