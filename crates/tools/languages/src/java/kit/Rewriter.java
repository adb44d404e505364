package hanoi_kit;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds text to a file as it walks through the file's tree. No line moves. */
abstract class Rewriter extends TreeScanner<Void, Void> {
    private final Map<Integer, String> insertions = new TreeMap<>();
    private SourcePositions positions;
    CompilationUnitTree file;
    StringBuilder source;

    final String rewrite(String original, CompilationUnitTree file, Trees trees) {
        this.file = file;
        positions = trees.getSourcePositions();
        source = new StringBuilder(original);
        scan(file, null);
        StringBuilder rewritten = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
            rewritten.append(source, done, insertion.getKey()).append(insertion.getValue());
            done = insertion.getKey();
        }
        return rewritten.append(source, done, source.length()).toString();
    }

    /** Texts for one place stay in the order in which they were given. */
    final void insert(int place, String text) {
        insertions.put(place, insertions.getOrDefault(place, "") + text);
    }

    final int start(Tree tree) {
        return (int) positions.getStartPosition(file, tree);
    }

    final int end(Tree tree) {
        return (int) positions.getEndPosition(file, tree);
    }

    /** How many statements must stay first: those as far as a call of `this` or `super`. */
    static int prologue(BlockTree body) {
        List<? extends StatementTree> statements = body.getStatements();
        for (int place = 0; place < statements.size(); place++) {
            if (List.of("this", "super").contains(called(statements.get(place)))) {
                return place + 1;
            }
        }
        return 0;
    }

    /** The first place in `body` where a statement of ours may go. */
    final int opening(BlockTree body) {
        int skipped = prologue(body);
        return skipped == 0 ? start(body) + 1 : end(body.getStatements().get(skipped - 1));
    }

    /** The method's name if the statement is only a call, or else "". */
    static String called(StatementTree statement) {
        if (statement instanceof ExpressionStatementTree simple
                && simple.getExpression() instanceof MethodInvocationTree call) {
            return lastName(call.getMethodSelect());
        }
        return "";
    }

    /** The `b` of `b` or of `a.b`, or else "". */
    static String lastName(Tree tree) {
        if (tree instanceof MemberSelectTree selection) {
            return selection.getIdentifier().toString();
        }
        return tree instanceof IdentifierTree name ? name.getName().toString() : "";
    }

    /** Its type of result as one line. A constructor's is "void". */
    static String resultType(MethodTree method) {
        Tree type = method.getReturnType();
        return type == null ? "void" : type.toString().replaceAll("\\R", " ");
    }

    static boolean isMain(MethodTree method) {
        return method.getName().contentEquals("main")
                && resultType(method).equals("void")
                && method.getParameters().toString().matches("|[^,]*String[^,]*");
    }
}
