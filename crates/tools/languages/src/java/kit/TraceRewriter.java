package hanoi_kit;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Rewrites a program so that it tells {@link Tracer} of each call, line and variable. */
final class TraceRewriter extends Rewriter {
    /** The methods whose result a statement could drop. */
    private Set<String> givers;
    private ClassTree owner;
    /** Both are null outside a method, and in a lambda, which is not traced. */
    private MethodTree method;
    private Scope scope;

    @Override
    public Void visitCompilationUnit(CompilationUnitTree whole, Void unused) {
        givers = Names.ofMethodsWithResults(whole);
        return super.visitCompilationUnit(whole, unused);
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        for (Tree member : type.getMembers()) {
            if (member instanceof VariableTree field && isShared(field)
                    && !isConstantOf(type, field)) {
                insert(start(field), "static boolean hanoi$statics = hanoi_kit.Tracer.follow();");
                break;
            }
        }
        ClassTree outer = owner;
        owner = type;
        untraced(type.getMembers());
        owner = outer;
        return null;
    }

    private static boolean isShared(VariableTree field) {
        return field.getModifiers().getFlags().contains(Modifier.STATIC);
    }

    /** Nothing may come before the constants of an enum. Their type is not written in the file. */
    private boolean isConstantOf(ClassTree type, VariableTree field) {
        return type.getKind() == Tree.Kind.ENUM && end(field.getType()) < 0;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        untraced(List.of(lambda.getBody()));
        return null;
    }

    private void untraced(List<? extends Tree> trees) {
        MethodTree outer = method;
        Scope around = scope;
        for (Tree tree : trees) {
            method = null;
            scope = null;
            scan(tree, null);
        }
        method = outer;
        scope = around;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        BlockTree body = tree.getBody();
        if (body == null) {
            return null;
        }
        boolean isConstructor = tree.getReturnType() == null;
        boolean hasThis = !tree.getModifiers().getFlags().contains(Modifier.STATIC);
        method = tree;
        scope = Scope.EMPTY.with(hasThis && !isConstructor ? List.of("this") : List.of());
        scope = scope.with(Names.declaredBy(tree.getParameters()));
        String name = isConstructor ? "new " + owner.getSimpleName() : tree.getName().toString();
        String uses = String.join(" ", Names.usedIn(body));
        String arguments = heading(tree) + ", \"" + name + "\", " + isMain(tree)
                + ", \" " + uses + " \", " + scope.probe();
        insert(opening(body), "hanoi_kit.Call hanoi$call = hanoi_kit.Tracer.isOn"
                + " ? hanoi_kit.Tracer.enter(" + arguments + ") : hanoi_kit.Call.NONE; try {");
        // A record has no fields until its constructor has ended.
        if (isConstructor && owner.getKind() != Tree.Kind.RECORD) {
            scope = scope.with(List.of("this"));
        }
        statements(body.getStatements().subList(prologue(body), body.getStatements().size()));
        insert(end(body) - 1, "} catch (java.lang.Throwable hanoi$error) {"
                + " hanoi$call.error = hanoi$error; throw hanoi$error;"
                + " } finally { if (hanoi$call.isOpen) hanoi$call.leave(); }");
        return null;
    }

    /** The line with the method's name, below any annotation. */
    private long heading(MethodTree tree) {
        Tree type = tree.getReturnType();
        int place = type == null ? end(tree.getModifiers()) : start(type);
        return file.getLineMap().getLineNumber(Math.max(place, start(tree)));
    }

    private long line(Tree tree) {
        return file.getLineMap().getLineNumber(start(tree));
    }

    private void probe(int place, String call) {
        insert(place, "if (hanoi$call.isFollowed) hanoi$call." + call + ";");
    }

    private void statements(List<? extends StatementTree> statements) {
        Scope around = scope;
        int lastStart = -1;
        for (StatementTree statement : statements) {
            // The variables of `int a, b;` are two trees with one start.
            if (start(statement) != lastStart && !(statement instanceof BlockTree)) {
                probe(start(statement), "line(" + line(statement) + ", " + scope.probe() + ")");
            }
            lastStart = start(statement);
            scan(statement, null);
            scope = scope.after(statement);
            if (givers.contains(called(statement))) {
                probe(end(statement), "dropped(\"" + called(statement) + "\")");
            }
        }
        // After any other kind of statement, a probe could be unreachable, which Java refuses.
        StatementTree last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
        if (last instanceof ExpressionStatementTree || last instanceof VariableTree) {
            probe(end(last), "look(" + scope.probe() + ")");
        }
        scope = around;
    }

    /** A branch, or the body of `loop`, in which the variables `more` can be read too. */
    private void branch(StatementTree body, Tree loop, List<String> more) {
        if (scope == null || body == null) {
            scan(body, null);
            return;
        }
        Scope around = scope;
        scope = scope.with(more);
        insert(start(body), "{");
        if (loop != null) {
            probe(start(body), "turn(" + line(loop) + ")");
        }
        statements(List.of(body));
        insert(end(body), "}");
        scope = around;
    }

    @Override
    public Void visitBlock(BlockTree block, Void unused) {
        if (scope == null) {
            return super.visitBlock(block, unused);
        }
        statements(block.getStatements());
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree exit, Void unused) {
        if (scope == null || exit.getExpression() == null) {
            return super.visitReturn(exit, unused);
        }
        // A variable of the declared type keeps the conversions and the inference of a `return`.
        source.replace(start(exit), start(exit) + "return".length(), " ".repeat("return".length()));
        insert(start(exit), "{" + resultType(method) + " hanoi$result =");
        scan(exit.getExpression(), null);
        probe(end(exit), "look(" + scope.probe() + ")");
        insert(end(exit), "if (hanoi$call.isOpen) hanoi$call.gives(hanoi$result);");
        insert(end(exit), "return hanoi$result; }");
        return null;
    }

    @Override
    public Void visitIf(IfTree choice, Void unused) {
        scan(choice.getCondition(), null);
        branch(choice.getThenStatement(), null, Names.boundIfTrue(choice.getCondition()));
        branch(choice.getElseStatement(), null, List.of());
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
        scan(loop.getCondition(), null);
        branch(loop.getStatement(), loop, Names.boundIfTrue(loop.getCondition()));
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
        branch(loop.getStatement(), loop, List.of());
        return scan(loop.getCondition(), null);
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void unused) {
        Scope around = scope;
        for (StatementTree first : loop.getInitializer()) {
            scan(first, null);
            scope = scope == null ? null : scope.after(first);
        }
        scan(loop.getCondition(), null);
        scan(loop.getUpdate(), null);
        branch(loop.getStatement(), loop, List.of());
        scope = around;
        return null;
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
        scan(loop.getExpression(), null);
        branch(loop.getStatement(), loop, Names.declaredBy(List.of(loop.getVariable())));
        return null;
    }

    @Override
    public Void visitTry(TryTree attempt, Void unused) {
        scan(attempt.getResources(), null);
        branch(attempt.getBlock(), null, Names.declaredBy(attempt.getResources()));
        scan(attempt.getCatches(), null);
        return scan(attempt.getFinallyBlock(), null);
    }

    @Override
    public Void visitCatch(CatchTree handler, Void unused) {
        branch(handler.getBlock(), null, Names.declaredBy(List.of(handler.getParameter())));
        return null;
    }

    @Override
    public Void visitCase(CaseTree arm, Void unused) {
        if (scope != null && arm.getStatements() != null) {
            statements(arm.getStatements());
        } else if (arm.getBody() instanceof StatementTree body) {
            branch(body, null, List.of());
        } else {
            super.visitCase(arm, unused);
        }
        return null;
    }
}
