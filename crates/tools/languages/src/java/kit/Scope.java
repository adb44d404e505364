package hanoi_kit;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;

/** The variables at one place in a method. We may read only those that surely have a value. */
record Scope(List<String> readable, List<String> unassigned) {
    static final Scope EMPTY = new Scope(List.of(), List.of());

    Scope with(List<String> more) {
        return new Scope(joined(readable, more), unassigned);
    }

    Scope after(StatementTree statement) {
        if (statement instanceof VariableTree variable) {
            List<String> name = Names.declaredBy(List.of(variable));
            boolean hasValue = variable.getInitializer() != null;
            return hasValue ? with(name) : new Scope(readable, joined(unassigned, name));
        }
        Scope after = this;
        for (String name : unassigned) {
            if (!readable.contains(name) && assigns(statement, name)) {
                after = after.with(List.of(name));
            }
        }
        return after;
    }

    /** The two arguments that give a probe the names and the values. */
    String probe() {
        String names = String.join(",", readable);
        return "\"" + names + "\", new java.lang.Object[] {" + names + "}";
    }

    /** Whether `name` has a value on every path that gets past the statement. In doubt, no. */
    private static boolean assigns(StatementTree statement, String name) {
        if (statement instanceof ExpressionStatementTree simple) {
            return simple.getExpression() instanceof AssignmentTree assignment
                    && assignment.getVariable() instanceof IdentifierTree target
                    && target.getName().contentEquals(name);
        } else if (statement instanceof IfTree choice) {
            return assigns(choice.getThenStatement(), name)
                    && assigns(choice.getElseStatement(), name);
        } else if (statement instanceof BlockTree block) {
            return block.getStatements().stream().anyMatch(inner -> assigns(inner, name));
        }
        return statement != null && switch (statement.getKind()) {
            case RETURN, THROW, BREAK, CONTINUE -> true;
            default -> false;
        };
    }

    private static List<String> joined(List<String> first, List<String> second) {
        List<String> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
