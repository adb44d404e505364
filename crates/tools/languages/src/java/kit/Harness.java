package hanoi_kit;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs an answer on the cases in standard input, and writes the judge's records.
 *
 * <p>The arguments are the folder of its classes, its source, the size of its stack in KB, the
 * types that the practice cases name, and then each signature, as {@link Case} reads it.
 */
final class Harness implements Runnable {
    /** Tells `hanoi` to start its clock again, for the next case. */
    private static final String LAP = "\u001d";
    private static final int MOST_FRAMES = 3;
    private static final PrintStream OUT =
            new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

    /** Every record starts with it, so that nothing that is printed counts as one. */
    private static String secret;

    private final File classes;
    private final File source;
    private final Results results;
    private final Map<String, Term> signatures = new HashMap<>();
    private final List<String> inputs;
    private final String mode;

    private Harness(List<String> args, List<String> lines) {
        classes = new File(args.get(0));
        source = new File(args.get(1));
        results = new Results(List.of(args.get(3).split(",")));
        for (String text : args.subList(4, args.size())) {
            Term signature = Term.parse(text);
            signatures.put(signature.word(), signature);
        }
        inputs = lines.subList(1, lines.size());
        String[] words = lines.get(0).split(" ");
        secret = words[0];
        mode = words[1];
        Watch.isOn = mode.equals("watch") || mode.equals("cut");
        if (mode.equals("cut")) {
            Watch.cutAt = Integer.parseInt(words[2]);
            Watch.isTrue = words[3].equals("1");
        }
    }

    public static void main(String[] args) throws IOException {
        String input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        Harness harness = new Harness(List.of(args), List.of(input.split("\n")));
        record('^', "");
        OUT.flush();
        new Thread(null, harness, "main", Long.parseLong(args[2]) << 10).start();
    }

    @Override
    public void run() {
        int status = 1;
        try {
            tryCases();
            status = 0;
        } catch (Throwable error) {
            while (error instanceof InvocationTargetException
                    || error instanceof ExceptionInInitializerError) {
                error = error.getCause();
            }
            tell(error);
        } finally {
            OUT.flush();
            // Java would wait for any thread that the answer left behind.
            Runtime.getRuntime().halt(status);
        }
    }

    private void tryCases() throws ReflectiveOperationException {
        if (mode.equals("trace")) {
            Tracer.out = OUT;
        }
        Prints prints = new Prints(OUT);
        System.setOut(prints);
        System.setErr(prints);
        String owner = source.getName().replace(".java", "");
        Answer answer = null;
        for (String input : inputs) {
            boolean isFirst = answer == null;
            // A watched case starts clean, or a memo from the last one would hide its calls.
            if (isFirst || Watch.isOn) {
                answer = new Answer(classes);
                Thread.currentThread().setContextClassLoader(answer);
            }
            Term call = Term.parse(input);
            Case next = prepare(call, answer, owner);
            if (isFirst) {
                lap('-');
            }
            prints.printed = 0;
            next.run();
            if (Watch.isOn) {
                record('w', Watch.report());
            }
            lap('.');
        }
    }

    /** The calls that build its arguments, or fill a static table, are no part of a case. */
    private Case prepare(Term call, Answer answer, String owner)
            throws ReflectiveOperationException {
        boolean isWatched = Watch.isOn;
        Watch.isOn = false;
        if (mode.equals("trace")) {
            Tracer.isOn = false;
        }
        Case prepared = new Case(call, signatures.get(call.word()), answer, owner, results);
        Watch.isOn = isWatched;
        if (mode.equals("trace")) {
            Tracer.isOn = true;
        }
        return prepared;
    }

    /** Gives the last few places in the answer, and the error. With no place, the check failed. */
    private void tell(Throwable error) {
        if (mode.equals("trace")) {
            Tracer.fail(error);
            return;
        }
        List<String> lines = new ArrayList<>();
        int last = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            int number = frame.getLineNumber();
            boolean isTheirs = Answer.NAME.equals(frame.getClassLoaderName()) && number > 0;
            if (isTheirs && number != last && lines.size() < MOST_FRAMES) {
                String place = "answers/" + source.getName() + ", line " + number;
                lines.add(0, place + ", in " + frame.getMethodName() + "\n    " + line(number));
                last = number;
            }
        }
        boolean isOurs = lines.isEmpty() && error instanceof IllegalArgumentException;
        lines.add(isOurs ? error.getMessage() : Tracer.headline(error));
        record(isOurs ? '?' : '!', String.join("\n", lines));
    }

    private String line(int number) {
        try {
            return Files.readAllLines(source.toPath()).get(number - 1).strip();
        } catch (IOException unreadable) {
            return "";
        }
    }

    private static void lap(char tag) {
        record(tag, LAP);
        OUT.flush();
    }

    /** Sets a message to `hanoi` between two control characters, apart from any other prints. */
    static void record(char tag, String text) {
        byte[] bytes = ("\u001e" + secret + tag + text + "\u001f").getBytes(StandardCharsets.UTF_8);
        OUT.write(bytes, 0, bytes.length);
    }
}
