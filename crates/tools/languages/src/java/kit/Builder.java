package hanoi_kit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles one file, and runs none of it. The arguments are STYLE FILE NAME FOLDER, where STYLE is
 * plain, watched or traced, and NAME is what errors call the file. A last argument may name a
 * folder of other sources, which only a plain build uses.
 *
 * <p>It prints the style that it achieved, and then each class that has a {@code main}. If the
 * file does not compile, it prints "refused", and then the errors.
 */
final class Builder {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = compiler.getStandardFileManager(null, null, null);
    private final List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-nowarn"));
    private final String name;
    private DiagnosticCollector<JavaFileObject> said;

    private Builder(String name, String folder) {
        this.name = name;
        options.addAll(List.of("-d", folder, "-encoding", "UTF-8"));
    }

    public static void main(String[] args) throws IOException {
        String source = Files.readString(Path.of(args[1]));
        Builder builder = new Builder(args[2], args[3]);
        String neighbours = args.length > 4 ? args[4] : null;
        System.out.println(String.join("\n", builder.build(args[0], source, neighbours)));
    }

    private List<String> build(String style, String source, String neighbours) throws IOException {
        if (!style.equals("traced")) {
            // The usual way to join strings takes longer to set up than most answers take to run.
            options.add("-XDstringConcat=inline");
        }
        JavacTask original = task(source);
        CompilationUnitTree file = original.parse().iterator().next();
        List<String> report = new ArrayList<>(List.of(style));
        String prefix = file.getPackageName() == null ? "" : file.getPackageName() + ".";
        addMains(file.getTypeDecls(), prefix, report);

        if (errors().isEmpty() && !style.equals("plain")) {
            Rewriter rewriter = style.equals("traced") ? new TraceRewriter() : new WatchRewriter();
            String rewritten = rewriter.rewrite(source, file, Trees.instance(original));
            if (task(rewritten).call()) {
                return report;
            }
        }
        if (neighbours != null) {
            options.addAll(List.of("-sourcepath", neighbours));
        }
        // Errors in the rewritten text would quote our own words.
        if (task(source).call()) {
            report.set(0, "plain");
            return report;
        }
        return List.of("refused", String.join("\n", errors()));
    }

    private JavacTask task(String source) {
        said = new DiagnosticCollector<>();
        List<Source> sources = List.of(new Source(name, source));
        return (JavacTask)
                compiler.getTask(Writer.nullWriter(), files, said, options, null, sources);
    }

    private List<String> errors() {
        List<String> errors = new ArrayList<>();
        for (Diagnostic<?> diagnostic : said.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic.toString());
            }
        }
        return errors;
    }

    /** Outer classes come before those inside them. */
    private static void addMains(List<? extends Tree> members, String prefix, List<String> mains) {
        for (Tree member : members) {
            if (member instanceof ClassTree type) {
                for (Tree inner : type.getMembers()) {
                    if (inner instanceof MethodTree method && Rewriter.isMain(method)) {
                        mains.add(prefix + type.getSimpleName());
                    }
                }
                addMains(type.getMembers(), prefix + type.getSimpleName() + "$", mains);
            }
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(String name, String text) {
            super(Path.of(name).toUri(), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        /** Downloads rename files, so a public class may have any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
