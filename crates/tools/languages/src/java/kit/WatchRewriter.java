package hanoi_kit;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.Set;

/** Rewrites an answer so that {@link Watch} sees its calls, and can cut them short. */
final class WatchRewriter extends Rewriter {
    /** For a call that is cut, and has nothing that it could return. */
    private static final String GIVE_UP = "hanoi_kit.Watch.giveUp();";
    /** A lambda of one expression can end a recursion only if it chooses. These have a result. */
    private static final Set<Tree.Kind> CHOICES = Set.of(
            Tree.Kind.CONDITIONAL_EXPRESSION,
            Tree.Kind.CONDITIONAL_AND,
            Tree.Kind.CONDITIONAL_OR,
            Tree.Kind.SWITCH_EXPRESSION,
            Tree.Kind.PARENTHESIZED);

    private int functions;

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        if (method.getBody() != null) {
            String type = resultType(method).replaceAll("<.*>|.*\\.|[^\\w\\[]", "");
            String standIn = type.equals("void") ? "" : "hanoi_kit.Watch.standIn(\"" + type + "\")";
            boolean isConstructor = method.getReturnType() == null;
            watch(method.getBody(), isConstructor ? GIVE_UP : "return " + standIn + ";");
        }
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        Tree body = lambda.getBody();
        if (body instanceof BlockTree block) {
            watch(block, GIVE_UP);
        } else if (CHOICES.contains(body.getKind())) {
            int function = functions++;
            insert(start(body), "{" + entering(function, GIVE_UP) + "return ");
            scan(body, null);
            insert(end(body), ";" + leaving(function) + "}");
        } else {
            scan(body, null);
        }
        return null;
    }

    private void watch(BlockTree body, String cut) {
        int function = functions++;
        insert(opening(body), entering(function, cut));
        scan(body, null);
        insert(end(body) - 1, leaving(function));
    }

    private static String entering(int function, String cut) {
        return "try { if (hanoi_kit.Watch.isOn && hanoi_kit.Watch.enter(" + function + ")) " + cut;
    }

    private static String leaving(int function) {
        return "} finally { if (hanoi_kit.Watch.isOn) hanoi_kit.Watch.leave(" + function + "); }";
    }
}
