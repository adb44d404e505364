package hanoi_kit;

import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the records that `hanoi-trace` reads. `main` is the top level, and so not a call. */
public final class Tracer {
    private static final String MARK = "\u0010\u0002hanoi:";
    private static final int MAX_DEPTH = 200;
    private static final int MAX_EVENTS = 50_000;
    private static final int MAX_BYTES = 12 << 20;
    /** Past either of these, lines and variables are no longer followed. */
    private static final int MAX_WORK = 15_000_000;
    private static final int MAX_FOLLOWED_BYTES = 5 << 20;
    /** A method that mentions one of these may get another answer each time. */
    private static final List<String> IMPURE = List.of(
            "in", "console", "readln", "Files", "File", "random", "Random", "ThreadLocalRandom",
            "shuffle", "randomUUID", "now", "nanoTime", "currentTimeMillis", "err");

    public static boolean isOn = true;
    /** The program may point `System.out` somewhere else. */
    static PrintStream out = System.out;

    private static final Heap HEAP = new Heap();
    private static final StringBuilder UNSENT = new StringBuilder();
    private static final List<Field> STATICS = new ArrayList<>();
    private static final Call TOP = new Call(0, "");
    /** The top level, and then each open call. */
    private static final List<Call> STACK = new ArrayList<>(List.of(TOP));
    /** One thread is traced at a time: the one with a call open. */
    private static Thread thread;
    private static boolean hasToldOfThreads;
    private static boolean hasBegun;
    /** Reading one of the JDK's collections can run the program's own code, which is not traced. */
    private static boolean isLooking;
    private static int events;
    private static int lines;
    private static long bytes;

    static {
        Thread.setDefaultUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
            @Override
            public void uncaughtException(Thread failed, Throwable error) {
                fail(error);
                System.err.print("Exception in thread \"" + failed.getName() + "\" ");
                error.printStackTrace();
            }
        });
    }

    private Tracer() {}

    /** Shows the static fields of the class that calls this, as variables of the top level. */
    public static synchronized boolean follow() {
        String name = new Throwable().getStackTrace()[1].getClassName();
        try {
            ClassLoader loader = Thread.currentThread().getContextClassLoader();
            Class<?> type = Class.forName(name, false, loader);
            for (Field field : Fields.declared(type, true)) {
                if (!field.getName().contains("$") && !field.isEnumConstant()) {
                    STATICS.add(field);
                }
            }
            return true;
        } catch (ClassNotFoundException unknown) {
            return false;
        }
    }

    public static synchronized Call enter(
            int line, String method, boolean isMain, String uses, String names, Object[] values) {
        if (isLooking || !isOn) {
            return Call.NONE;
        } else if (isMain && !hasBegun && STACK.size() == 1) {
            hasBegun = true;
            TOP.isFollowed = HEAP.isFollowed;
            return TOP;
        } else if (STACK.size() > 1 && thread != Thread.currentThread()) {
            if (!hasToldOfThreads) {
                hasToldOfThreads = true;
                record("threads");
                send();
            }
            return Call.NONE;
        }
        look(innermost());
        if (STACK.size() > MAX_DEPTH) {
            cut("too-deep");
        }
        Call call = takeRoom() ? open(line, method, uses, names, values) : Call.NONE;
        send();
        return call;
    }

    private static Call open(int line, String method, String uses, String names, Object[] values) {
        Call call = new Call(STACK.size(), uses);
        call.take(names, values);
        refresh(call.variables.values());
        StringBuilder fields = new StringBuilder("call\t" + line + "\t" + method);
        for (Map.Entry<String, Object> argument : call.variables.entrySet()) {
            String field = HEAP.field(argument.getValue());
            call.recorded.put(argument.getKey(), field);
            fields.append('\t').append(argument.getKey()).append("\t\t").append(field);
        }
        record(fields.toString());
        for (String name : IMPURE) {
            if (call.uses(name)) {
                miss(call);
            }
        }
        call.isOpen = true;
        call.isFollowed = HEAP.isFollowed;
        thread = Thread.currentThread();
        STACK.add(call);
        return call;
    }

    static synchronized void leave(Call call) {
        look(call);
        if (takeRoom()) {
            if (call.error != null) {
                record("raise\t'" + call.error.getClass().getSimpleName());
            } else if (call.hasResult) {
                refresh(Collections.singleton(call.result));
                record("return\t" + HEAP.field(call.result));
            } else {
                record("return");
            }
            STACK.remove(call.depth);
        }
        send();
    }

    /** Takes the variables, unless there are no `names`, and goes to `line`, unless that is 0. */
    static synchronized void step(Call call, int line, String names, Object[] values) {
        if (call != innermost()) {
            return;
        }
        if (names != null) {
            call.take(names, values);
            look(call);
        }
        if (line > 0 && call.isFollowed) {
            lines++;
            record("line\t" + line);
        }
        send();
    }

    static synchronized void dropped(Call call, String method) {
        if (call == innermost()) {
            record("dropped\t" + method);
            send();
        }
    }

    /** Records what has changed in all that the call can reach. */
    private static void look(Call call) {
        if (!HEAP.isFollowed || !isOn) {
            return;
        }
        Map<String, Object> statics = statics(call);
        List<Object> roots = new ArrayList<>(statics.values());
        roots.addAll(call.variables.values());
        boolean isPartial = refresh(roots);
        for (String name : List.copyOf(call.recorded.keySet())) {
            if (!call.variables.containsKey(name) && !(call == TOP && statics.containsKey(name))) {
                call.recorded.remove(name);
                record("forget\t" + call.depth + "\t" + name);
            }
        }
        set(TOP, statics);
        set(call, call.variables);
        if (isPartial && call != TOP) {
            miss(call);
        }
        if (lines >= MAX_EVENTS || HEAP.work > MAX_WORK || bytes > MAX_FOLLOWED_BYTES) {
            record("no-more-lines");
            HEAP.isFollowed = false;
            for (Call open : STACK) {
                open.isFollowed = false;
            }
        }
    }

    /** Those that the call may use. A name that could be mistaken has its class before it. */
    private static Map<String, Object> statics(Call call) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Field field : STATICS) {
            String name = field.getName();
            Class<?> owner = field.getDeclaringClass();
            if (call == TOP || call.uses(name)) {
                boolean isClear = owner == STATICS.get(0).getDeclaringClass()
                        && !TOP.variables.containsKey(name);
                String shown = isClear ? name : owner.getSimpleName() + "." + name;
                try {
                    values.put(shown, Fields.read(field, null));
                } catch (NoClassDefFoundError failedToLoad) {
                    // Its fields have no values.
                }
            }
        }
        return values;
    }

    private static void set(Call owner, Map<String, Object> variables) {
        for (Map.Entry<String, Object> variable : variables.entrySet()) {
            String field = HEAP.field(variable.getValue());
            if (!field.equals(owner.recorded.put(variable.getKey(), field))) {
                record("set\t" + owner.depth + "\t" + variable.getKey() + "\t" + field);
            }
        }
    }

    private static boolean refresh(Collection<Object> roots) {
        isLooking = true;
        try {
            return HEAP.refresh(roots);
        } finally {
            isLooking = false;
        }
    }

    /** Says, once, that this call may do something that we cannot follow. */
    private static void miss(Call call) {
        if (!call.isUnseen) {
            call.isUnseen = true;
            record("unseen");
        }
    }

    private static Call innermost() {
        return STACK.get(STACK.size() - 1);
    }

    /** Counts a call or a return, unless the recording has to end. */
    private static boolean takeRoom() {
        if (isOn && (events++ == MAX_EVENTS || bytes > MAX_BYTES)) {
            cut("too-long");
        }
        return isOn;
    }

    /** The program goes on at its full speed. */
    private static void cut(String reason) {
        record(reason);
        isOn = false;
        for (Call call : STACK) {
            call.isOpen = call.isFollowed = false;
        }
    }

    /** Records the error that ends a thread, and takes our own frames out of it. */
    static synchronized void fail(Throwable error) {
        List<StackTraceElement> frames = new ArrayList<>();
        String line = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!frame.getClassName().startsWith("hanoi_kit.")) {
                frames.add(frame);
                if (line.isEmpty() && frame.getModuleName() == null && frame.getLineNumber() > 0) {
                    line = String.valueOf(frame.getLineNumber());
                }
            }
        }
        error.setStackTrace(frames.toArray(new StackTraceElement[0]));
        record("error\t" + line + "\t" + Heap.oneField(headline(error)));
        send();
    }

    static String headline(Throwable error) {
        String message = error.getMessage();
        return error.getClass().getSimpleName() + (message == null ? "" : ": " + message);
    }

    static void record(String fields) {
        UNSENT.append(MARK).append(fields).append('\n');
    }

    /** Writes the records before the program goes on, to keep them in order with its prints. */
    private static void send() {
        if (UNSENT.length() > 0) {
            byte[] text = UNSENT.toString().getBytes(StandardCharsets.UTF_8);
            UNSENT.setLength(0);
            bytes += text.length;
            out.write(text, 0, text.length);
            out.flush();
        }
    }
}
