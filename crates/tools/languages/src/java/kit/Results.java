package hanoi_kit;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Writes a result as a case would. What a case cannot write goes between angle brackets. */
final class Results {
    /** `hanoi` reads no value with more levels than this, and a cycle has no end of them. */
    private static final int DEEPEST = 150;

    /** The types that the practice cases name. */
    private final List<String> named;

    Results(List<String> named) {
        this.named = named;
    }

    /** Whether it is one of the records of a sealed interface, with one field or none. */
    static boolean mayBeBare(Class<?> type) {
        for (Class<?> family : type.getInterfaces()) {
            if (family.isSealed()) {
                return Fields.of(type).size() <= 1;
            }
        }
        return false;
    }

    /** `kind` is the signature's type, which says whether a record is a tree, a tuple or a move. */
    String write(Object value, Term kind, int depth) {
        if (depth > DEEPEST) {
            throw new IllegalArgumentException(
                    "the result holds itself, or has more than 150 levels");
        } else if (value instanceof Optional<?> optional) {
            return write(optional.orElse(null), kind, depth);
        } else if (value == null) {
            return "None";
        } else if (kind.is("optional")) {
            return write(value, kind.items().get(0), depth);
        } else if (value instanceof Enum<?> constant) {
            return quoted(constant.name(), '"');
        } else if (value instanceof CharSequence || value instanceof Character) {
            return quoted(value.toString(), '"');
        } else if (value instanceof Number || value instanceof Boolean) {
            return value.toString();
        } else if (value instanceof Collection<?> || value.getClass().isArray()) {
            return "[" + each(items(value), kind, depth) + "]";
        } else if (!Fields.isOwn(value.getClass())) {
            return "<" + value.getClass().getSimpleName() + ">";
        }
        List<Object> fields = Fields.values(value);
        String name = value.getClass().getSimpleName();
        if (kind.is("tuple") || kind.is("move")) {
            return tuple(fields, kind, depth);
        } else if (mayBeBare(value.getClass()) && !named.contains(name)) {
            return fields.isEmpty() ? "None" : write(fields.get(0), kind, depth);
        }
        return name + "(" + each(fields, kind, depth) + ")";
    }

    String tuple(List<Object> parts, Term kind, int depth) {
        if (kind.is("move") && parts.size() == 3) {
            return "Move disk " + parts.get(0) + " from " + parts.get(1) + " to " + parts.get(2);
        }
        return "(" + each(parts, kind, depth) + ")";
    }

    private String each(List<Object> items, Term kind, int depth) {
        List<Term> kinds = kind.items() == null ? List.of(kind) : kind.items();
        List<String> written = new ArrayList<>();
        for (Object item : items) {
            Term itemKind = kinds.get(Math.min(written.size(), kinds.size() - 1));
            written.add(write(item, itemKind, depth + 1));
        }
        return String.join(", ", written);
    }

    private static List<Object> items(Object list) {
        if (list instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        }
        List<Object> items = new ArrayList<>();
        for (int place = 0; place < Array.getLength(list); place++) {
            items.add(Array.get(list, place));
        }
        return items;
    }

    static String quoted(String text, char quote) {
        String escaped = text.replace("\\", "\\\\").replace(String.valueOf(quote), "\\" + quote);
        return quote + escaped.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t")
                + quote;
    }
}
