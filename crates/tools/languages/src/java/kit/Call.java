package hanoi_kit;

import java.util.LinkedHashMap;
import java.util.Map;

/** One open call, or the top level. A rewritten method keeps it, and tells it what happens. */
public final class Call {
    /** For a call that is not traced. */
    public static final Call NONE = new Call(0, "");

    public boolean isOpen;
    /** Whether its lines and variables are wanted. */
    public boolean isFollowed;
    public Throwable error;

    final int depth;
    /** The names that its method mentions, each between spaces. */
    final String uses;
    Map<String, Object> variables = Map.of();
    /** Each variable's field, as it was last recorded. */
    final Map<String, String> recorded = new LinkedHashMap<>();
    boolean hasResult;
    Object result;
    boolean isUnseen;

    Call(int depth, String uses) {
        this.depth = depth;
        this.uses = uses;
    }

    boolean uses(String name) {
        return uses.contains(" " + name + " ");
    }

    void take(String names, Object[] values) {
        Map<String, Object> taken = new LinkedHashMap<>();
        String[] each = names.split(",");
        for (int place = 0; place < values.length; place++) {
            // An object that only holds the methods would fill every label, and say nothing.
            if (!each[place].equals("this") || !Heap.isBlank(values[place])) {
                taken.put(each[place], values[place]);
            }
        }
        variables = taken;
    }

    public void line(int line, String names, Object[] values) {
        Tracer.step(this, line, names, values);
    }

    /** A loop goes round. What that changes is seen at the next line. */
    public void turn(int line) {
        Tracer.step(this, line, null, null);
    }

    public void look(String names, Object[] values) {
        Tracer.step(this, 0, names, values);
    }

    public void gives(Object value) {
        hasResult = true;
        result = value;
    }

    public void dropped(String method) {
        Tracer.dropped(this, method);
    }

    public void leave() {
        Tracer.leave(this);
    }
}
